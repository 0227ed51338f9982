The Pier is a room.

Definition: a container is roomy if its tonnage is 3 or more. [ERROR PM_GradingUnknownProperty]
