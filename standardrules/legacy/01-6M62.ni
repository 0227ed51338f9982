Part Eight - Withdrawn Forms

[These files are read only for an old dialect, and for 6M62 only those that are named for it. A section whose heading has a condition in
brackets is used only for a story whose words meet it; see package dialects.]

Section - Whereabouts

To decide whether in (place - an object):
	if the place is a region, decide on whether or not the location is regionally in the place;
	if the place is a room, decide on whether or not the location is the place;
	decide on whether or not the place encloses the player.

Section - the enable Glulx acceleration rule (if "enable glulx acceleration rule" unless "enable glulx acceleration rule")

[Acceleration is now asked for before any rule runs.]

A first for starting the virtual machine rule (this is the enable Glulx acceleration rule): make no decision.
