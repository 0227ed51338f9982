The Pier is a room.

The player wears the Pier. [ERROR PM_WhenIsARoomNotARoom]
