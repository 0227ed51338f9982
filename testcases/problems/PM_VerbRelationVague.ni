The Pier is a room.

The verb to moor means tying up. [ERROR PM_VerbRelationVague]
