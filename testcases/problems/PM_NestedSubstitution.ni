The Pier is a room.

When play begins: say "A [the [noun]] gull." [ERROR PM_NestedSubstitution]
