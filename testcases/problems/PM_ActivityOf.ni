The Pier is a room.

Every turn: begin the printing the plural name of activity. [ERROR PM_ActivityOf]
