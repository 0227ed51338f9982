The Pier is a room.

Include Tides and Currents of the Northern and Western Approaches by Ann Other. [ERROR PM_ExtTitleTooLong]
