The Pier is a room. The crane is in the Pier.

Part of the crane is a hook. [ERROR PM_HeadingStopsBeforeEndOfLine]
