The Pier is a room.

Chapter 1 (for Abacus only) [ERROR PM_UnknownVirtualMachine]
