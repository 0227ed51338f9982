The Pier is a room.

The Quay is north of nowhere. [ERROR PM_MapFromNowhere]
