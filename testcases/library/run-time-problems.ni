"Run-Time Problems"

The Yard is a room. The Loft is above the Yard. The gate is a door. It is east of the Yard and west of the Lane.
The Farm is a region. The Yard is in the Farm. The sky is a backdrop in the Yard.
The crate is a container in the Yard. The trunk is an enterable container. Ann is a woman in the Yard. Bob is a man.
A person has a number called age. The favourite is a person that varies. The nought is a number that varies.
Liking relates various people to various people. The verb to like means the liking relation.
Admiration relates various people to one person. The verb to admire means the admiration relation.
Outranking relates a person (called A) to a person (called B) when the age of A > the age of B.
Harvest is a scene. The chosen table is initially the Table of Stock.
Musing is an activity. For musing: carry out the musing activity.

Table of Stock
size	price
1	10
2	--

Table of Hues
hue (text)
with 2 blank rows

A grade is a kind of value. Some grades are defined by the Table of Grades.

Table of Grades
grade	merit
fine	2
poor	1

[These hide a value's kind from the compiler, so that the fault is left until play.]
To decide which object is the object named by (item - an object): decide on item.
To decide which person is the person named by (item - an object): decide on item.
To decide which room is the missing room: decide on nothing.
To decide which snippet is the far snippet: (- 200 -).
To greet (friend - a person): say "Hello."

Provoking is an action out of world applying to one number. Understand "provoke [number]" as provoking.

Carry out provoking:
	if the number understood is:
		-- 1:
			move the sky to the crate;
		-- 2:
			change the east exit of the Yard to the Loft;
		-- 4:
			now the player is the object named by the crate;
		-- 5:
			now the object named by the Loft likes the object named by the crate;
		-- 10:
			say "[the age of the object named by the crate].";
		-- 12:
			carry out the musing activity;
		-- 13:
			abandon the musing activity;
		-- 14:
			end the musing activity;
		-- 15:
			move the object named by nothing to the Yard;
		-- 16:
			remove the object named by nothing from play;
		-- 17:
			say "[7 / nought].";
		-- 19:
			move the crate to the Farm;
		-- 20:
			choose row 1 in the chosen table;
			say "[hue entry].";
		-- 21:
			say "[price corresponding to a size of 99 in the Table of Stock].";
		-- 22:
			say "[size in row 9 of the Table of Stock].";
		-- 23:
			say "[price in row 2 of the Table of Stock].";
		-- 24:
			if nought is 1, choose row 1 in the Table of Stock;
			blank out the whole row;
		-- 25:
			choose a blank row in the Table of Stock;
		-- 26:
			choose a random row in the Table of Hues;
		-- 27:
			sort the Table of Grades in merit order;
		-- 30:
			say "[next step via the outranking relation from Ann to Bob].";
		-- 32:
			say "[the person named by the crate].";
		-- 33:
			say "[missing room].";
		-- 39:
			say "[the far snippet].";
		-- 40:
			cut the far snippet;
		-- 41:
			if the far snippet includes "x", say "Yes.";
		-- 43:
			remove the player from play;
		-- 44:
			remove the gate from play;
		-- 45:
			now the player is Bob;
		-- 47:
			greet the object named by the crate;
		-- 50:
			say "[entry 4 of {1, 2}].";
		-- 51:
			if "a" matches the regular expression "(a", say "Yes.";
		-- 53:
			move the object named by the crate backdrop to all rooms;
		-- 54:
			move the object named by the Loft to the Yard;
		-- 55:
			say "[time since Harvest began].";
		-- 56:
			say "[time when Harvest ended].";
		-- 57:
			say "[square root of (nought - 4)].";
		-- 60:
			now the favourite is the object named by the crate;
		-- 61:
			move the player to the trunk;
		-- 62:
			now the object named by the crate admires Ann;
		-- 63:
			now the player is part of the crate;
		-- 65:
			if nought is 1, choose row 1 in the Table of Stock;
			say "[size entry].";
		-- 66:
			let R be a relation of numbers;
			now R relates 1 to 2;
			now R relates 1 to 3;
			now R is one-to-one;
		-- 67:
			now the outranking relation is empty;
		-- 68:
			let L be {1};
			change L to have -1 entries;
		-- 69:
			if the object named by the Farm is adjacent to the Yard, say "Yes.".
