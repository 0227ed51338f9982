The Pier is a room.

Definition: an edible thing is salty if it is lit. [ERROR PM_AdjDomainSlippery]
