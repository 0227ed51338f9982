The Pier is a room.

At the time when the ferry docks: say "Bump." [ERROR PM_UnusedTimedEvent]
