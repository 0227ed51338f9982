[TEST --dialect 6M62]

The Hall is a room.

Recital is a scene. Recital begins when play begins. Recital ends normally when the turn count is 2.

When Recital ends normally: say "Applause."
