The Pier is a room.

Very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very very close liking relates one person to one person. [ERROR PM_RelationNameTooLong]
