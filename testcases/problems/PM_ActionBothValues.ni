The Pier is a room.

Plotting is an action applying to one number and one time. [ERROR PM_ActionBothValues]
