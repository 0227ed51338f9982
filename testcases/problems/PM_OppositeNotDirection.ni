The Pier is a room.

Seaward is a direction. The opposite of seaward is the Pier. [ERROR PM_OppositeNotDirection]
