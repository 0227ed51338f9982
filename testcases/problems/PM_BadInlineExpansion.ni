The Pier is a room.

To ring: (- print {bell}; -). [ERROR PM_BadInlineExpansion]

Every turn: ring.
