The Pier is a room.

Definition: a container is very roomy if its carrying capacity is 10 or more. [ERROR PM_MultiwordGrading]
