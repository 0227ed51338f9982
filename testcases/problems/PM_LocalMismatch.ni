The Pier is a room.

Every turn: let N be 3; move N to the Pier. [ERROR PM_LocalMismatch]
