The Pier is a room.

To bail out (called bailing): do nothing. [ERROR PM_DontCallPhrasesWithCalled]
