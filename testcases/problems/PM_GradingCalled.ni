The Pier is a room.

Definition: a container (called C) is roomy if its carrying capacity is 3 or more. [ERROR PM_GradingCalled]
