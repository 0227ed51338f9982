"Doubtful Direction"

Uphill is a direction. The opposite of uphill is downhill. Downhill is a direction. The opposite of downhill is uphill.
Far uphill is a direction. The opposite of far uphill is far downhill.
Far downhill is a direction. The opposite of far downhill is far uphill.

The Foot is a room. The Slope is uphill of the Foot. The Ridge is uphill of the Slope. The Peak is far uphill of the Ridge.

Does the player mean going uphill: it is very likely.


Test me with "wait / uphill / uphill. wait / uphill, wait / far".
