The Pier is a room.

Definition: a sailor is salty if it is lit. [ERROR PM_AdjDomainUnknown]
