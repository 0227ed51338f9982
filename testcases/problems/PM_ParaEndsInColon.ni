The Pier is a room.

When play begins: [ERROR PM_ParaEndsInColon]

The bollard is in the Pier.
