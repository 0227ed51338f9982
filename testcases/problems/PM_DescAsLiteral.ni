The Pier is a room.

The test is a description of things that varies.
The test is lit things. [ERROR PM_DescAsLiteral]
