The Pier is a room.

Rowing is an action. [ERROR PM_BadActionDeclaration]
