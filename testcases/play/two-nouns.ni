"Dye Works"

The Shed is a room. The Yard is east of the Shed. The red scarf and the sock are in the Shed.
Shade is a kind of value. The shades are madder, woad and weld.

Dyeing it is an action applying to one thing and one shade. Understand "dye [something] [shade]" as dyeing it.
Report dyeing it: say "You are [current action]."
Instead of dyeing the red scarf woad, say "It would turn purple."

Swapping is an action applying to two things.
Report swapping something the sock: say "[The noun] for the sock."
Instead of jumping: try dyeing the sock weld; try swapping the red scarf the sock.

The going action has a number called the pace (matched as "at").
Setting action variables for going: now the pace is 3.
Instead of going at 3 to the Yard, say "Too fast."

Test me with "dye scarf woad / dye scarf weld / jump / e".
