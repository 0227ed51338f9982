The Pier is a room.

Definition: a container is roomy if its carrying capacity is the turn count or more. [ERROR PM_GradingNonLiteral]
