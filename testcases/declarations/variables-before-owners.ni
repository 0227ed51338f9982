"Variables Before Owners"

The tide rulebook has a number called the height.
The rowing action has a number called the stroke.

The Dock is a room. The bolt action is in the Dock. The bolt action has a number called the calibre.

The tide rules are a rulebook.
Rowing is an action applying to nothing. Understand "row" as rowing.

A tide rule: say ("The height is [height].").
Report rowing: say the "Stroke [stroke], calibre [calibre of the bolt action]."

When play begins:
	follow the tide rules.

Test me with "row".
