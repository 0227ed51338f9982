The Shed is a room. A rake is a kind of thing. A hoe is a kind of thing.

[Names of their own keep two things apart, though the same words fit both.]
The old rake and the rusty rake are rakes in the Shed. Understand "rusty" as the old rake. Understand "old" as the rusty rake.

[Names that come from the kind do not.]
The long hoe and the thin hoe are hoes in the Shed. Understand "long" and "thin" as a hoe.

Test me with "take rake / look / take hoe".
