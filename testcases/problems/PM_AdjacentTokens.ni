The Pier is a room.

To tie (A - a thing) (B - a thing): say "Tied." [ERROR PM_AdjacentTokens]
