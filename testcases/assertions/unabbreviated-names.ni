Use unabbreviated object names.

Section - The town

Market Square is a room. Market is a region. Market Square is in Market.
The Corn Exchange is north of Market Square. The Exchange is east of Market Square.
The brass bell is in Market Square. The bell is in the Exchange.

Section - The ship

There is a thing called the ship bell.

When play begins:
	say "[list of rooms]; [the holder of the brass bell]; [whether or not the ship bell is off-stage]."
