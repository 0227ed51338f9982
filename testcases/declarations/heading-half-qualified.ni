"Headings"

The Lab is a room.

Section 1 (in place of Section SR2/6b - Unindexed Standard Rules variables - Unindexed in Standard Rules by Graham Nelson)

The figure of cover is a number that varies. The figure of cover is 3.

When play begins: say "[figure of cover]."

Test me with "z".
