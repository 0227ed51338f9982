The Pier is a room.

Chapter 1 - The Harbour [ERROR PM_HeadingOverLine]
The bollard is in the Pier.
