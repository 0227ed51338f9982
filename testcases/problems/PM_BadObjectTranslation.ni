The Pier is a room.

The kraken object translates into Inter as "Kraken". [ERROR PM_BadObjectTranslation]
