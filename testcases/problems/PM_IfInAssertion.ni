The Pier is a room.

If the Pier is dark, the bollard is here. [ERROR PM_IfInAssertion]
