[TEST --target z8]
The Pier is a room.

The catch is initially 40000. [ERROR PM_ZMachineOverflow]
