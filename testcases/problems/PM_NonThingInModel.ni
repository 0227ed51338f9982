The Pier is a room.

North is in the Pier. [ERROR PM_NonThingInModel]
