The Pier is a room.

Liking relates various people to one thing. The verb to like means the liking relation. Ann is a woman. Ann likes the boat. Ann likes the net. [ERROR PM_RelationVtoOContradiction]
