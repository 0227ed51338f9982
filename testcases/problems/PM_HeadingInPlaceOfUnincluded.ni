The Pier is a room.

Section A (in place of Section 1 in Knots by Ann Other) [ERROR PM_HeadingInPlaceOfUnincluded]
