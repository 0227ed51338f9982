The Pier is a room.

The verb to moor means the relation. [ERROR PM_VerbRelationVague]
