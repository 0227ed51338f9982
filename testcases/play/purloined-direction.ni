The Shed is a room. The Yard is west of the Shed.

Instead of jumping: say "West lies [the room west from the Shed]."
