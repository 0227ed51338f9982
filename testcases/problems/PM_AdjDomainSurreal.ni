The Pier is a room.

Definition: 7 is lucky if 1 is 1. [ERROR PM_AdjDomainSurreal]
