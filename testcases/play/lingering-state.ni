Use slow route-finding.

[Two routes of equal length lead from the Gate to the Keep.]
The Gate is a room. The Moat is north of the Gate. The Wall is east of the Gate. The Keep is east of the Moat and north of the Wall.

The player carries a purse and a map. The purse is undescribed.
A hen and a duck are in the Gate.

When play begins: say "Go [best route from the Gate to the Keep]."

Instead of jumping: say "[We] see [a list of portable things in the Gate], and [we] scare [them]."

After reading a command: say "Undescribed: [list of undescribed things]."

After printing a parser error: say "Listed: [multiple object list]."

Test me with "jump / put all in barrel".
