The Pier is a room.

Table of Tides
depth	swell
3	4

Table of Tides (amended) [ERROR PM_TableAmendmentMisfit]
depth
3
