The Pier is a room.

To ring: (- print {-new:bell}; -). [ERROR PM_InlineNew]

Every turn: ring.
