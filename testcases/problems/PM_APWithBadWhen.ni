The Pier is a room.

Instead of waiting when the tide is rising: say "No." [ERROR PM_APWithBadWhen]
