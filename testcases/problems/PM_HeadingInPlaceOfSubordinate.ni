The Pier is a room.

Include Knots by Ann Other.

Part A (in place of Part 1 in Knots by Ann Other)

Part B (in place of Part 1 in Knots by Ann Other) [ERROR PM_HeadingInPlaceOfSubordinate]
