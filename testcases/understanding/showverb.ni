"Showverb"

The Kitchen is a room.

Understand "fill [an open container] with/from [something]" as inserting it into (with nouns reversed).
Understand "fill in" as a mistake ("There is no form.").

Test me with "showverb fill / showverb zorch".
