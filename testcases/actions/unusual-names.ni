"Unusual Names"

The Dock is a room. The net and the chest are in the Dock.

A thing can be Sea Worthy or Not SeaWorthy. A thing is usually Not SeaWorthy. The chest is Sea Worthy.

Slinging them over is an action applying to two things. Understand "sling [something] over [something]" as slinging them over.
Instead of slinging a Not SeaWorthy thing over the chest: say "It slides off."

When play begins: if a Not SeaWorthy thing is in the Dock, say "Something is in a poor way."

Test me with "sling net over chest".
