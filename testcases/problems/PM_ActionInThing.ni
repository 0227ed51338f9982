[TEST --dialect legacy]

The Pier is a room. The dinghy is a vehicle in the Pier.

Instead of jumping in the dinghy, say "It rocks." [WARNING PM_ActionInThing]
