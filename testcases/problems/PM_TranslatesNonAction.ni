The Pier is a room.

The rowing action translates into Inter as "Row". [ERROR PM_TranslatesNonAction]
