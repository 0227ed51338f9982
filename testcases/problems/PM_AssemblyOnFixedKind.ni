The Pier is a room.

Liking relates various numbers to various rooms. The verb to like means the liking relation. Every number likes the Pier. [ERROR PM_AssemblyOnFixedKind]
