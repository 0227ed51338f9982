The Pier is a room.

Definition: a topic is salty if 1 is 1. [ERROR PM_AdjDomainTopic]
