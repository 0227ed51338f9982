The Mill is a room.

Grinding something is usually an activity.
To churn is usually a verb.
Harvest is a scene. Harvest always begins when play begins. Harvest usually ends when the turn count is 2.

Rule for grinding a room: say "The stones [regarding 2][churn]."

When Harvest begins:
	carry out the grinding activity with the Mill.

When Harvest ends: say "All is in."

Test always me with "z / z".
