"Ferry"

The Quay is a room. The Ramp is north of the Quay. The Deck is north of the Ramp.
Ashore is a region. The Quay and the Ramp are in Ashore. Afloat is a region. The Deck is in Afloat.
The hatch is an open door. It is below the Deck and above the Hold.
The notice, the rope and the pie are in the Quay. The pie is edible. The purser is a woman in the Quay.
The barrow is a pushable between rooms thing in the Quay. The tractor is a vehicle in the Ramp.

Instead of examining the notice for the first time, say "Sailings."
Instead of doing it for the second time, say "Fares."
Instead of doing it more than two times, say "Small print."
After waiting for two to three turns, say "Still waiting."
Instead of doing something other than examining or taking with the rope, say "Leave the rope be."
Instead of eating something in the presence of the purser, say "She frowns."
Instead of telling the purser about something, try asking the purser about it.
After asking the purser about "tide/tides", say "'High at noon.'"
Instead of listening to the Quay, say "Gulls."
Instead of smelling in Afloat, say "Diesel."
Instead of going nowhere from Ashore, say "Only water."
Before going from Ashore to Afloat, say "You step aboard."
Instead of going to the Deck by the tractor, say "No vehicles."
After exiting from the tractor, say "You climb down."
After going through the hatch: say "Mind your head."; continue the action.
Before going with the barrow, say "The barrow squeaks."
Kissing the purser is mischief. Doing something to the tractor is work.
Attacking something is mischief.
Instead of mischief in Ashore, say "Not here."
Instead of jumping when we have taken the rope, say "You skip."
Instead of thinking when we have gone north, say "Still heading north."

Test me with "x notice / x notice / x notice / z / z / z / z / pull rope / eat pie / tell purser about tides / listen / kiss purser / hit pie / w / jump / take rope / jump / push barrow north / enter tractor / n / out / n / smell / d / think".
