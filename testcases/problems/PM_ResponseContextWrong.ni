The Pier is a room.

Every turn: say "In." (A). [ERROR PM_ResponseContextWrong]
