The Pier is a room.

The verb to moor means the built-in mooring meaning. [ERROR PM_VerbUnknownMeaning]
