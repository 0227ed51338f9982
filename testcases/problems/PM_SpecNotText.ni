The Pier is a room.

The specification of a door is 3. [ERROR PM_SpecNotText]
