The Pier is a room.

Understand "grab it/[something]" as taking. [ERROR PM_OverAmbitiousSlash]
