The Pier is a room.

Ann is a woman in the Pier. The buoy is in the Pier.
Ann can see the buoy. [ERROR PM_Unassertable]
