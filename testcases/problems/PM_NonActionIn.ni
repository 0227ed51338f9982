The Pier is a room.

Every turn in the Pier: say "A gull cries." [ERROR PM_NonActionIn]
