The Pier is a room.

The rope is in the Pier.

Table of Gear
gear
rope

After taking a gear listed in the Table of Gear for the first time: say "New." [ERROR PM_PastTableLookup]
