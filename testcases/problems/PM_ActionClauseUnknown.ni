The Pier is a room.

Rowing is an action requiring oars. [ERROR PM_ActionClauseUnknown]
