"Header"

The Lab is a room.

Include (- Include "infglk"; -).

To decide which number is the heading style: (- style_Header -).

When play begins: say "[heading style]."

Test me with "z".
