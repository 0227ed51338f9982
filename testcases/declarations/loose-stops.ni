"Loose Stops"

Chapter 1 - Deck | Hold

The Deck is a room. The port | starboard sign is in the Deck.  |__ The rope is in the Deck |__ The bell is in the Deck.

[The capitalised word between a text that ends a sentence and the next stop is dropped.]
Check jumping:
	say "The planks creak." Instead;
	say "You try anyway."

Check waiting: say "Gulls pass." Instead.

Table of Watches
hour	bells
1	2
with 2 blank rows. The lamp is in the Deck.

Instead of thinking: say "[number of rows in the Table of Watches] rows."

Instead of sleeping:
	if the lamp is lit:
		say "Too bright.";
		[Tabs after a comment count as one step.]		say "You doze."

Test me with "jump / wait / think / sleep / i / x 'bell' / x [']bell's" holding the rope, the bell and the lamp.
