The Pier is a room.

Every turn: if the Pier is dark or foggy, say "Careful." [ERROR PM_CompoundConditionFailed]
