The Pier is a room.

The gull is a person. The gull is everywhere. [ERROR PM_EverywhereNonBackdrop]
