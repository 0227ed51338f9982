"Errand"

Include (-
[ Fetch obj; <Take obj>; <<Inv>>; ];
-).
To fetch (item - a thing): (- Fetch({item}); -).
To decide whether reach matters: (- NeedToTouchNoun() -).

The Post Office is a room. The parcel is here.
Summoning is an action applying to one topic. Understand "summon [text]" as summoning.
Carry out summoning: move the player to the Post Office; fetch the parcel.
Before taking: if reach matters, say "You stretch."

Test me with "summon the post".
