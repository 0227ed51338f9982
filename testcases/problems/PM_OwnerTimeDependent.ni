The Pier is a room.

An open door has a number called the gap. [ERROR PM_OwnerTimeDependent]
