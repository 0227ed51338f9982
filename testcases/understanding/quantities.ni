"Quantities"

[A shortfall is reported only when at least two were found, and a number that fails as a quantity is tried as a name.]

The Shop is a room. A nail is a kind of thing. Three nails are in the Shop. The player carries a saw and a file.
The bin is a container in the Shop. The two of spades is in the Shop. The old hat and the new hat are in the Shop.
Meg is a woman in the Shop.

Dialling is an action applying to one number. Understand "dial [number]" as dialling.
Report dialling: say "[number understood], with [noun] as the noun."

Test me with "take five nails / take 2 bin / take two bin / take nine hat / drop 4 things / put four nails in bin /
take 2 nails / take 3 nails / put 3 nails in bin / take bin, and hat / take saw and north / x its old / eat her /
dial 4 / dial 99999999999 / u now / put hat in containers / give hat to women".
