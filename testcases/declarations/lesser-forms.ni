"Lesser Forms" by Anonymous

This is episode 2 of "Trials".
Use MAX_STATIC_DATA of 200000. Use memory economy.
Use frog count of at least 3 translates as (- Constant FROGS = {N}; -). Use frog count of at least 7.
To decide which number is the frogs: (- FROGS -).
The Hall is a room. The feather is in the Hall. The bell is in the Hall.
Index map with the Hall mapped above the Cellar. Index map with EPS file. Index map with room-size of the first room set to 30 and title set to "Plan".
The Cellar is a room.
Ringing is an action with past participle rung, applying to one touchable thing and requiring light.
Understand "ring [something]" as ringing.
The ringing action has a number called the volume (matched as "at").
The ringing action has a text called the tone.
Setting action variables for ringing: now the volume is 3; now the tone is "ding".
Report ringing something at 3: say "[tone] at three."
Every turn when we have rung the bell: say "Echo."
Tickling it with is an action applying to one visible thing and one carried thing.
Understand "tickle [something] with [something]" as tickling it with.
Understand "use [something] on [something]" as tickling it with (with nouns reversed).
Report tickling: say "[The noun] by [the second noun]: [action name part of the current action]."
The morning rules and the evening rules are rulebooks.
A morning rule: say "Morning."
Humming is an activity on nothing. For humming: say "Hum."
The File of Notes (owned by another project) is called "notes".
The binary File of Data (owned by project "4122DDA8-A153-46BC-8F57-42220F9D8795") is called "data".
A mood is a kind of value. The moods are calm and wild.
A gadget is a kind of thing. The gadget kind translates into Inter as "K_gadget".
A thing can be sticky. The sticky property translates into Inter as "gluey".
The widget is a sticky gadget in the Hall. The widget object translates into Inter as "Widget".
To decide whether the names hold: (- (Widget has gluey && Widget ofclass K_gadget) -).
At 9:02 AM: say "Chime."
At the time when the egg cracks: say "Crack."

When play begins:
	say "[frogs] [whether or not the names hold] [whether or not the File of Notes exists].";
	follow the morning rules;
	carry out the humming activity;
	the egg cracks in one turn from now.
Test me with "ring bell / use feather on bell / z".
