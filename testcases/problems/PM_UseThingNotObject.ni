The Pier is a room.

Understand "grab [object]" as taking. [ERROR PM_UseThingNotObject]
