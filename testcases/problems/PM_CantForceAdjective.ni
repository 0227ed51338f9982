The Pier is a room.

Definition: a room is gloomy if it is dark.

Every turn: now the Pier is gloomy. [ERROR PM_CantForceAdjective]
