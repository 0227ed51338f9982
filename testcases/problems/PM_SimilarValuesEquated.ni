The Pier is a room.

3 is 4. [ERROR PM_SimilarValuesEquated]
