"Rare Responses"

Use undo prevention and American dialect and the serial comma and command line echoing and BRIEF room descriptions.

The Shed is a room. "Tidy." The Path is east of the Shed. Ann is a woman in the Shed. Persuasion: rule succeeds.
The wall is scenery in the Shed. The barrow is in the Shed. It is pushable between rooms.
The tub is an enterable container in the Shed. Its carrying capacity is 1.
The stage is an enterable supporter in the Shed. The booth is an enterable container on the stage.
The lantern is a lit closed openable container. The halo is a lit wearable thing. The player wears the halo.
The player carries the lantern, a pea, a bean and a tray. The tray is a portable supporter. A cup is on the tray.
The jar is a container in the Shed. Its carrying capacity is 1. A fig is in the jar.

Instead of thinking: try the player taking the object named by nothing.
To decide which object is the object named by (item - an object): decide on item.
