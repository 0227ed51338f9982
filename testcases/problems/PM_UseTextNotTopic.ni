The Pier is a room.

Understand "quiz [someone] on [topic]" as asking it about. [ERROR PM_UseTextNotTopic]
