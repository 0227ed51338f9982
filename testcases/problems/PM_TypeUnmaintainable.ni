The Pier is a room.

The way is an open door that varies. [ERROR PM_TypeUnmaintainable]
