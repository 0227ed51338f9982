The Pier is a room.

A hue is a kind of value. The hues are red and green. The tint is a hue that varies.

Every turn: if the Pier is the tint, say "Odd." [ERROR PM_NonPropertyCompared]
