The Pier is a room.

Definition: a container is roomy if its carrying capacity is not 3 or less. [ERROR PM_GradingMisphrased]
