The Pier is a room.

When play begins: say "A [] gull." [ERROR PM_EmptySubstitution]
