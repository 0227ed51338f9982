The Mill is a room.

Grinding is an activity. The grinding activity has a number called the sack count.
The every turn rulebook has a number called the wheel speed.

To say the readings: (- print (+ sack count +), " at ", (+ wheel speed +); -).

For grinding:
	now the sack count is 3;
	say "[the readings]."

Every turn:
	now the wheel speed is 9;
	carry out the grinding activity.

Test me with "z".
