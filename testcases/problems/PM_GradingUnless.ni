The Pier is a room.

Definition: a container is roomy unless its carrying capacity is 3 or less. [ERROR PM_GradingUnless]
