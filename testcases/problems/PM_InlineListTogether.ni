The Pier is a room.

To ring: (- print {-list-together:loud}; -). [ERROR PM_InlineListTogether]

Every turn: ring.
