[TEST --dialect legacy]

The Dock is a room. A rope is in the Dock. A thing has a room called the berth. The berth of the rope is the rope.

Aloft is a direction. The opposite of aloft is alow. The Top is aloft of the Dock.

When play begins: say "[berth of the rope]; [opposite of aloft]."

Test me with "aloft / down".
