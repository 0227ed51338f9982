The Pier is a room.

Chapter 1 (for nautical language element only) [ERROR PM_UnknownLanguageElement]
