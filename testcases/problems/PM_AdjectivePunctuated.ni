The Pier is a room.

Definition: a thing is wet, cold if it is lit. [ERROR PM_AdjectivePunctuated]
