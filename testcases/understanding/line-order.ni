"Line Order"

[Of two lines that both match, the first is the one that answers.]

The Lab is a room. The flask is an open container in the Lab. The tag is in the Lab. Understand "3" as the tag.

Understand "aa in" as a mistake ("One word."). Understand "aa in/on" as a mistake ("A choice of words.").
Understand "bb [any container]" as a mistake ("Anywhere."). Understand "bb [something preferably held]" as a mistake ("Held.").
Understand "cc [number]" as a mistake ("A number."). Understand "cc [a portable thing]" as a mistake ("A description.").
Understand "dd to [text]" as a mistake ("Early text."). Understand "dd to/at [text]" as a mistake ("Later text.").

Test me with "aa in / bb flask / cc 3 / dd to me".
