The Porch is a room. The Hall is a room. The Den is a room. The mat is in the Hall.

[A door that is said to be in a room starts among its contents.]
The screen is a door in the Den. It is east of the Hall and west of the Den. The rug is in the Den.

[The description gives the hatch no way back, so it has one side.]
The hatch is an open door north of the Den and south of the Den.

When play begins: say "[list of things]. The screen is in [the holder of the screen]; behind the hatch is [back side of the hatch]."

Test me with "gonear mat / gonear rug".
