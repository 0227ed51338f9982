[TEST --dialect 6M62]
The Deck is a room.

A bearing is a kind of direction. Fore is a bearing. Aft is a bearing. The opposite of fore is aft. The opposite of aft is fore.
The Bow is fore of the Deck.

There is a fixed in place thing called the mast. There is a switched on device in the Deck called the lantern.
There is some plural-named scenery in the Deck called ropes and chains.

A thing can be initially stowed. A lit thing is usually initially stowed. The flare is a lit thing.

When play begins:
	say "[list of bearings]; [list of things in the Deck]; [list of fixed in place things]; [list of initially stowed things]."

Test me with "fore / aft".
