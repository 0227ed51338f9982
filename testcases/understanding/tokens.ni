The Hall is a room. The Attic is above the Hall. Zed is a man in the Attic. The trunk is in the Attic.
The table is a supporter in the Hall. The vase is on the table. The lid is part of the vase.
Ann is a woman in the Hall. The hat is worn by Ann. The fan is carried by Ann. The pin is in the Hall.
Liking relates various people to various things. The verb to like means the liking relation. Ann likes the pin.
Understand "fan of [something related by liking]" as a person.
Understand "favourite of [something related by reversed liking]" as a thing.
Understand "top of [something related by reversed incorporation]" as a thing.
Understand "stand for [something related by support]" as a supporter.
A colour is a kind of value. The colours are red, green and blue. A colour can be warm. Red is warm.
A thing has a colour. The pin is blue. The vase is green.
Understand the colour property as referring to a thing when the item described is not the vase.
A width is a kind of value. 1.5 metres specifies a width.
A debt is a kind of value. -5 quid specifies a debt.

Recalling is an action applying to one visible thing.
Understand "recall [anything]" or "phone [anybody]" or "picture [anywhere]" or "count [any things]" as recalling.
Carry out recalling: say "Recalled [the noun]."
Glowing is an action applying to one colour. Understand "glow [warm colour]" as glowing.
Carry out glowing: say "Glowing [colour understood]."
Stretching is an action applying to one width. Understand "stretch [width]" as stretching.
Carry out stretching: say "Stretched [width understood]."
Owing is an action applying to one debt. Understand "owe [debt]" as owing.
Carry out owing: say "Owed [debt understood]."
Understand "loaf --/about/around" as waiting.

Test me with "recall trunk / phone zed / phone trunk / picture attic / count trunk and vase / x fan of pin / x favourite of ann / x top of vase / x stand for vase / x blue pin / x green vase / glow red / glow blue / stretch 2.5 metres / owe -3 quid / loaf / loaf around / test away / i".
Test away with "x me" in the Attic holding the pin and the vase.
