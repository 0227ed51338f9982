The Pier is a room.

Waiting is an action applying to nothing. [ERROR PM_ActionAlreadyExists]
