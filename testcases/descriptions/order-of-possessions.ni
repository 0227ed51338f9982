The Shed is a room. Tom is a man in the Shed. Tom carries a saw and a plane. Tom wears a hat and a cap.
The bench is in the Shed. A cup and a mug are on the bench. The box is in the Shed. The box contains a pin and a nail.
The subject is a thing that varies.

When play begins:
	now the plane is in the Shed;
	now Tom carries the plane;
	now the cap is in the Shed;
	now Tom wears the cap;
	now the mug is on the bench;
	now the nail is in the box;
	now the subject is Tom;
	now the noun is Tom;
	if the noun carries something (called the tool), say "The noun: [the tool].";
	if the subject carries something (called the tool), say "A variable: [the tool].";
	repeat with garment running through things worn by the subject:
		say "Worn: [the garment].";
	now the subject is the bench;
	if the subject supports something (called the vessel), say "Supported: [the vessel].";
	now the subject is the box;
	if the subject contains something (called the fixing), say "Contained: [the fixing]."
