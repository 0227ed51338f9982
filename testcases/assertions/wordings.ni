A length is a kind of value. 5'11" specifies a length. The verb to span means the length property.
A ratio is a kind of value. 16:9 specifies a ratio.
A screen is a kind of thing. A screen has a ratio. A screen has a length.
The description of a screen is usually "[ratio of the item described], [length of the item described]."

The Studio is a room. The monitor is a screen in the Studio. The monitor is 4:3. The monitor spans 1'10".
There is a cable which is in the Studio. Its description is "Frayed."
A thing can be a spare. The cable is a spare. The monitor is not a spare.

A tint is a kind of value. The tints are defined by the Table of Tints.

Table of Tints
tint	complement
cyan	scarlet
scarlet	cyan

When play begins: say "[complement of cyan]; [list of spare things]."

Test me with "x monitor / x cable".
