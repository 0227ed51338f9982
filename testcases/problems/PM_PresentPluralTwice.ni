The Pier is a room.

The verb to moor (he moors, they moor, they moored) means the containment relation. [ERROR PM_PresentPluralTwice]
