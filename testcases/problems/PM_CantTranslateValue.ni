The Pier is a room.

3 translates into French as trois. [ERROR PM_CantTranslateValue]
