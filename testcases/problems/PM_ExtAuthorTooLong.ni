The Pier is a room.

Include Tides by The Honourable Company of Harbour Pilots and Lighthouse Keepers. [ERROR PM_ExtAuthorTooLong]
