The Pier is a room.

Every turn:
	repeat with N running from 1 to 3:
		let N be 2. [ERROR PM_ProtectedFromLet]
