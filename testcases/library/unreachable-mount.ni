Include Rideable Vehicles by Graham Nelson.

The Paddock is a room. The pen is a closed transparent container in the Paddock. The colt is a rideable animal in the pen.
Jo is a woman in the Paddock. Persuasion: persuasion succeeds.

[Only the extension's own refusals are explained.]
Test me with "jo, ride colt / jo, ride pen".
