The Pier is a room.

To ring: (- {-clang} -). [ERROR PM_BadInlineTag]

Every turn: ring.
