"Loose Tables"

The Mill is a room. The sack is in the Mill.

A coarseness is a kind of value. 10 grit specifies a coarseness.
A stone is a kind of value. The stones are defined by the Table of Millstones.

Table of Millstones
title	coarseness
burr	40
granite	60

A grain is a kind of value. The grains are defined by the Table of Crops.

Table of Crops
title	yield
rye	3
spelt	5
oats	--

The yield of a grain is usually 9.

Some things are defined by the Table of Tools.

Table of Tools
tool	heft	motto
scoop	2	"Dig."
brush	--	--

Table of Stock
place (a thing)	a share (a number)	call	grade (a truth-state)
sack	1	"flour"	true
Mill	2.5	"meal" or "grist"	false

Instead of waiting:
	say "[coarseness of granite]; [yield of spelt], [yield of oats]; [title in row 1 of the Table of Crops].";
	repeat through the Table of Stock:
		say "[place entry]: [share entry], [grade entry].";
	say "[share in row spelt of the Table of Stock].";
	choose row 2 in the Table of Tools;
	if there is a heft entry, say "The brush has a heft."

Test me with "wait".
