"Rider Is Not On"

Include Rideable Vehicles by Graham Nelson.

The Paddock is a room. The mule is a rideable animal in the Paddock. The player carries a sack.

Every turn: say "[if the player is on the mule]On[otherwise]Not on[end if] it, [if the mule carries the player]and carried[otherwise]nor carried[end if]."

Test me with "mount mule / put sack on mule".
