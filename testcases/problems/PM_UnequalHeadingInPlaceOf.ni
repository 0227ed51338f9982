The Pier is a room.

Chapter A (in place of Section 13 - Devices in Standard Rules by Graham Nelson) [ERROR PM_UnequalHeadingInPlaceOf]
