The Pier is a room.

To bail out (this is bailing): (- ; -). [ERROR PM_NamedInline]
