The Pier is a room.

When play begins: say "A [gull cries." [ERROR PM_UnclosedSubstitution]
