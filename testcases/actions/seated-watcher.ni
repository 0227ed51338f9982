The Cellar is a dark room. The Porch is south of the Cellar. The stool is an enterable supporter in the Cellar.
Ned is a man in the Porch. Ned carries a lit thing called the candle.

Instead of jumping: try Ned going north.
Instead of sleeping: try Ned going south.

[From a seat, Ned is always said to go, and the change of light passes unremarked.]
Test me with "jump / sit on stool / sleep / jump / stand / sleep".
