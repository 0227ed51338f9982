The Pier is a room.

Some things are defined by the Table of Gear.

Table of Gear
gear
door [ERROR PM_TableEntryGeneric] [ERROR PM_TableDescriptionEntry]
