The Pier is a room.

Definition: a container is roomy if its carrying capacity is "ten" or more. [ERROR PM_GradingWrongKOV]
