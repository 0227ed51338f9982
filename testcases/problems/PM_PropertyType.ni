The Pier is a room.

The description of the Pier is 3. [ERROR PM_PropertyType]
