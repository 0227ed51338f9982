The Pier is a room.

The gull is in the Pier.

Every turn in the presence of the gull: say "Squawk." [ERROR PM_NonActionInPresenceOf]
