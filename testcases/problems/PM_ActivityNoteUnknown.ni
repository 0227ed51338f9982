The Pier is a room.

Hailing something (loudly) is an activity. [ERROR PM_ActivityNoteUnknown]
