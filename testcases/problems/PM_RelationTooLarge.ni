The Pier is a room.

A reef, a rock and a stone are kinds of thing.
Four reefs are in the Pier.
100 rocks are part of every reef.
100 stones are part of every rock.
Grazing relates various things to various things. [ERROR PM_RelationTooLarge]
