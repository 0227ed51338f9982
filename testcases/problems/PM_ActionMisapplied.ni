The Pier is a room.

Rowing is an action applying to three things. [ERROR PM_ActionMisapplied]
