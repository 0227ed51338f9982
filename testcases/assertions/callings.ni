[After "called", a whole name means what has it already, and part of a name is new.]
The Quay is a room. The description of North of Town is "Bleak."
A gibbet is scenery in north of town.
The Quay is south of a room called North of Town.
The Maze is east of the Maze. The tar barrel is a thing. The Quay contains a container called the tar barrel. The Quay contains a thing called a barrel.
In the Quay is a man Called Ned. In the Quay is a woman (called Meg). Jo (f) is a person in the Quay.

There is a number variable called the toll. The toll is 3.
A text called the cry is always "Fish!"
A room called the berth is initially the Quay.

A net is a kind of thing. A net has numbers called the length, the depth and the mesh.
The trawl is a net with depth 4 and mesh 2.

A cabin is a kind of room. A bunk is a kind of thing. A bunk (called its bunk) is in every cabin. Steerage is a cabin.

When play begins:
	say "[list of rooms]; [holder of the gibbet]; [a list of things in the Quay].";
	say "[toll], [berth], [length of the trawl][depth of the trawl][mesh of the trawl], [list of bunks], [cry]".
