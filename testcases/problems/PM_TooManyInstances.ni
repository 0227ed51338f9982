The Pier is a room.

A reef, a rock, a stone and a grain are kinds of thing.
100 reefs are in the Pier.
100 rocks are part of every reef.
100 stones are part of every rock. [ERROR PM_TooManyInstances]
