"Static Data"

[Each owner has a value of its own, and each form of relation starts as it was asserted.]

The Inner Court is a region. The Grounds is a region. The Inner Court is in the Grounds.

The Yard is a room in the Inner Court.

A jar is a kind of thing. A jar has a list of numbers called the marks. The marks of a jar are usually {1, 2}.
The red jar, the blue jar and the green jar are jars in the Yard. The marks of the green jar are {9}.

Season is a kind of value. The seasons are spring, summer and autumn.
A season has a text called the motto. The motto of a season is usually "Wait". The motto of summer is "Bask".
A season can be wet. Autumn is wet.

Likeness relates jars to each other in groups. The verb to resemble means the likeness relation.
The red jar resembles the green jar. The green jar resembles the blue jar.

Suitability relates various jars to various seasons. The verb to suit means the suitability relation.
The blue jar suits spring. The blue jar suits autumn.

Bordering relates various regions to various regions. The verb to border means the bordering relation.
The Grounds borders the Inner Court.

When play begins:
	add 3 to the marks of the red jar;
	repeat with vessel running through jars:
		say "[vessel]: [marks of vessel].";
	now the motto of spring is "Sow";
	repeat with period running through seasons:
		say "[period]: [motto of period][if period is wet], wet[end if][if the blue jar suits period], blue[end if].";
	say "Like the red jar: [list of jars which resemble the red jar].";
	say "Bordered: [list of regions which are bordered by the Grounds]."
