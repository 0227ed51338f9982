The Pier is a room.

The rope is in the Pier. "A rope lies here."

"It is coiled." [ERROR PM_TwoAppearances]
