The Pier is a room.

Table of Tides
depth	swell
3	4

Table of Tides (amended)
depth	swell
5	6 [ERROR PM_TableAmendmentMismatch]
