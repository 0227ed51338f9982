The Pier is a room.

Understand "[number]" as "[size]". Understand "[time]" as "[size]". [ERROR PM_MixedOutcome]
