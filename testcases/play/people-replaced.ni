"Understudy"

The Wings is a room. The player wears a cloak.

Test me with "x me / i".

Section 1 - Moods (in place of Section 11 - People in Standard Rules by Graham Nelson)

A person can be female or male. A person can be neuter. A person can be nervous. A person is usually nervous.
A person has a number called carrying capacity. The carrying capacity of a person is usually 100.
Include (- has transparent, -) when defining a person.

The yourself is an undescribed person. The yourself is proper-named.
The description of yourself is usually "[if the player is nervous]Pale[otherwise]Calm[end if]."
The yourself object translates into Inter as "selfobj".
