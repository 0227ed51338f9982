"Commands"

The Hall is a room. The Attic is above the Hall. The trunk is in the Attic. The butler is a man in the Hall.

Understand the command "throw" as something new.
Understand the command "nab" as "take".
Understand nothing as jumping.
Understand "beneath/below" or "at the foot of" as "[under]".
Understand "peer carefully/-- [under] [something]" as looking under.
Understand "swear [text]" as a mistake ("You think better of saying '[the topic understood]'.").
Understand "climb" as a mistake ("Not indoors.") when the location is the Hall.

Recalling is an action applying to one visible thing. Understand "recall [any thing]" as recalling.
Report recalling: say "You picture [the noun]."

Understand "tea/coffee" or "hot drinks" as "[refreshment]".
Instead of asking the butler about "[refreshment]": say "'At four.'"

Instead of asking the butler about "[someone]": say "'I never gossip.'"

After reading a command:
	if the player's command includes "kindly", cut the matched text.

Test me with "throw me / nab butler / jump / peer at the foot of butler / peer carefully below me / swear an oath / climb / recall trunk / recall dragon / ask butler about hot drinks / kindly ask butler about coffee / butler, tell me about tea / ask butler about butler / go up / climb".
