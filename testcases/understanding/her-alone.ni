The Lane is a room. Meg is a woman in the Lane. Meg carries a basket. The gate is a locked container in the Lane.

[At first "her" is read as "her basket". Once that is given up, the guess is still announced.]
Test me with "x meg / x her / eat her / unlock gate with her / take all from her / x her nose / x tom / x his nose / x my nose / x this nose / x that nose / x nose / z".

[A possessive takes in parts.]
A nose is a kind of thing. A nose is part of every person. Tom is a man in the Lane.
The description of a nose is usually "[The item described]."
