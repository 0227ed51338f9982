The Pier is a room.

When the Pier is dark: say "Night." [ERROR PM_BadRulePreambleWhen]
