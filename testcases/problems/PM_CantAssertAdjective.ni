The Pier is a room.

Definition: a room is gloomy if it is dark.

The Pier is gloomy. [ERROR PM_CantAssertAdjective]
