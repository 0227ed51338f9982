The Pier is a room.

The gossip is a topic that varies. [ERROR PM_NoTopicsThatVary]
