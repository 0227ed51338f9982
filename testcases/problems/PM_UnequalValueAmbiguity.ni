The Pier is a room.

To stow (A - a door) in (B - a room): do nothing.

To stow (A - a container) in port: do nothing.

The port is an object that varies.

Every turn: stow the noun in port. [ERROR PM_UnequalValueAmbiguity]
