The Pier is a room.

When play begins: say "Dawn";. [ERROR PM_SentenceEndsInSemicolon]
