The Pier is a room.

A plank is a kind of 3. [ERROR PM_KindOfActualValue]

A chore is a kind of list of numbers. [ERROR PM_KindOfExotica]

A door is a kind of room. [ERROR PM_KindUnalterable]

A backdrop is usually everywhere. [ERROR PM_KindOfBackdropEverywhere]

In the Pier is never a door. [ERROR PM_NegativeCreation]

North of the Pier is a region. [ERROR PM_RegionRelated]

Idleness is waiting. [ERROR PM_ObjectIsAction]

"Ahoy" is a room. [ERROR PM_Sarcasm3]

Waving can be brisk. [ERROR PM_NonObjectCanBe]

A thing can be wet, dry or a number. [ERROR PM_PropertyAlreadyKnown]

A thing can be wet "Very wet". [ERROR PM_PropertyNameUnsuitable]

The buoy is a thing with lit 3. [ERROR PM_WithEitherOrValue]

The description of the Pier is a text. [ERROR PM_PropertyObj2]

The knot is a thing. The knot is in the knot. [ERROR PM_MiseEnAbyme]

The Sea is south of 3. [ERROR PM_MapFromNonroom2]

The raft is a container. The carrying capacity is not 2. [ERROR PM_NonValue2]

A thing that is not a door can be tarred. [ERROR PM_OwnerTimeDependent]
