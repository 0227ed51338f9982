The Pier is a room.

The taking action translates into Inter as "Grab". [ERROR PM_TranslatesActionAlready]
