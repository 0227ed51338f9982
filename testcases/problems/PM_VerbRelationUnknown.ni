The Pier is a room.

The verb to moor means the mooring relation. [ERROR PM_VerbRelationUnknown]
