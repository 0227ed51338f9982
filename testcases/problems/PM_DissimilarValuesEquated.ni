The Pier is a room.

3 is "three". [ERROR PM_DissimilarValuesEquated]
