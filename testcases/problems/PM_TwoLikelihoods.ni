The Pier is a room.

A door usually is always open. [ERROR PM_TwoLikelihoods]
