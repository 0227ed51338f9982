The Pier is a room.

Section A (in place of Section 99 - Knots in Standard Rules by Graham Nelson) [ERROR PM_HeadingInPlaceOfUnknown]
