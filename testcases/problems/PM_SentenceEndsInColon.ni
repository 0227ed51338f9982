The Pier is a room.

When play begins:. The bollard is in the Pier. [ERROR PM_SentenceEndsInColon]
