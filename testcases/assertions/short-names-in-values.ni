[A shortened name means what it meant at the time, whatever is made later and nearer.]

Section - The house

The Great Hall is a room. A person has a room called the haunt.

Section - The household

The butler is a man. The haunt of the butler is the Hall.
The meeting place is a room that varies. The meeting place is the Hall.
The hall table is a supporter in the Great Hall.

When play begins: say "[haunt of the butler], [meeting place]."
