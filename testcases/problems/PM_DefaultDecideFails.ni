The Pier is a room.

A boat is a kind of vehicle.

To decide which boat is the ferry: [ERROR PM_DefaultDecideFails]
	decide on a random boat.
