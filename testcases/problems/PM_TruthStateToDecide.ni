The Pier is a room.

To decide which truth state is the calm: decide on true. [ERROR PM_TruthStateToDecide]
