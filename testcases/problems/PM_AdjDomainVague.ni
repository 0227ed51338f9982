The Pier is a room.

Definition: a value is salty if 1 is 1. [ERROR PM_AdjDomainVague]
