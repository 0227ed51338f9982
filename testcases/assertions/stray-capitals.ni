The Studio is a room. A Canvas is a Kind of portable supporter. Tone is a Kind of Value. The tones are warm and cool.
The Kind of Blue is a canvas in the Studio. The Time When Paint Dries is in the Studio.

Understand "record" as the Kind of Blue When the Studio is lighted.
Understand "ages" as the Time When Paint Dries.

Test me with "take record / x ages".
