The Pier is a room.

Understand the command "row" as "go" when the Pier is dark. [ERROR PM_UnderstandCommandWhen]
