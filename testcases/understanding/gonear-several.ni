"Gonear Several"

[GONEAR looks around, and so is in the world by the time that it reaches its second object.]

The Barn is a room. A hen is a kind of animal. Two hens are in the Barn. The fox is an animal in the Barn.
Instead of doing something to the fox: say "It has gone to ground."

Test me with "gonear two hens / gonear hen and fox / purloin two hens".
