The Pier is a room.

Whenever it rains: say "Wet." [ERROR PM_BadRulePreamble]
