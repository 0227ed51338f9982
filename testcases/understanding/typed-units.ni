"Typed Units"

[Extra spaces are allowed, a fraction must fit the scale, and an optional part can be left out only at the very end.]

The Market is a room.

Depth is a kind of value. 1fm specifies a depth scaled at 100.
Fare is a kind of value. #1.99 specifies a fare with parts crowns and bits (optional, preamble optional).

Understand "sound [depth]" as a mistake ("[depth understood].").
Understand "bid [fare]" as a mistake ("[fare understood].").

Test me with "sound 2 fm / sound -2fm / sound 2.25fm / sound 2.255fm / sound 2.fm / bid #4 / bid # 4.10 / bid #4 now / bid #4.100".
