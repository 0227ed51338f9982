"Inner Tokens"

[Inside a token or a topic, any object passes for someone, and what is not held is preferred.]

The Nursery is a room. Kit is a man in the Nursery. The green brick is in the Nursery. The player carries a red brick.

Understand "that [something]" as "[pointed at]". Understand "fetch [pointed at]" as taking.
Understand "please/--" as "[manners]". Understand "doze [manners]" as sleeping.
Understand "[number] times" as "[count]".
Hopping is an action applying to one number. Understand "hop [count]" as hopping.
Understand "[text] says [someone]" as answering it that (with nouns reversed).

Instead of asking Kit about "[someone]": say "'I know them.'"

Test me with "fetch that brick / ask kit about green / hop -2 / kit, sing / kit / doze please / doze".
