"Mixed lists"

The Lab is a room. The box is an open container in the Lab. The gate is an open door. It is north of the Lab and south of the Yard.

When play begins:
	let the openings be the list of open containers;
	add the list of open doors to the openings;
	say "[openings].";
	remove the list of doors from the openings;
	say "[openings]."

Test me with "z".
