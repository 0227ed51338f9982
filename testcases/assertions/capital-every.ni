The Loft is a room. A crate is a kind of container. A label is a kind of thing. A label is part of Every crate.
The hamper is a crate in the Loft. The Every Day Diary is in the Loft.

When play begins: say "[list of things]."
