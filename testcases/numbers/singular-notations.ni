"Singular Notations"

The Dairy is a room.

A measure is a kind of value. 1.0 gill specifies a measure.
1 ch (in churns) 1 churn (in churns, singular) or 2 churns (in churns, plural) specifies a measure scaled up by 4.

A distance is a kind of value. 10y specifies a distance. 1 yard (singular) or 2 yards (plural) specifies a distance.
A debt is a kind of value. 1 penny (singular) or 2 pence (plural) specifies a debt.

Instead of waiting: say "[3 churns]; [8 gill in churns]; [1y], [2y], [0y - 1y]; [0 pence - 1 penny], [0 pence - 2 pence]."

Test me with "wait".
