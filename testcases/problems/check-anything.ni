The Lab is a room.

Check doing something: say "Never reached." [WARNING PM_MultipleCCR]
