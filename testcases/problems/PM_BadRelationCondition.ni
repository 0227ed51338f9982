The Pier is a room.

Rivalry relates a person (called A) to a person (called B) when A glares at B. [ERROR PM_BadRelationCondition]
