The Pier is a room.

North of the Pier is "the sea". [ERROR PM_MapToNonobject]
