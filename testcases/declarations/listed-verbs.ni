"Listed Verbs"

The Study is a room.

[Contractions can be said, but are not among the values of the kind.]
When play begins: say "[We] [can't] count more than [number of modal verbs] modal verbs, and [we] [do not] try."
