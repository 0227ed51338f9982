The Hall is a room. The Yard is north of the Hall. The Estate is a region. The Garden is a region. The Garden is in the Estate. The Yard is in the Garden. The Hall is in the Estate.
The lamp is a device in the Yard. The player carries a coin.
Dusk is a scene. Dusk begins when play begins. Dusk ends gloomily when the player is in the Yard.
Night is a recurring scene. Night begins when Dusk ends gloomily. Night ends when the time since Night began is 2 minutes.
When Dusk ends gloomily: say "Gloom."
When Dusk ends: say "Dusk over."
When Night ends when the lamp is switched off: say "Unlit night."
When a recurring scene (called S) begins: say "[S] recurs."

Before jumping: say "anywhere".
Before jumping in the Estate: say "estate".
Before jumping in the Garden: say "garden".
Before jumping in the Yard: say "yard".
Before jumping during Night: say "night".
Before jumping when the coin is carried: say "coin".
Before touching something: say "something".
Before touching a device: say "device".
Before touching a switched off device: say "off device".
Before touching the lamp: say "lamp".
Before touching the lamp less than three times: say "early".
Before touching the lamp at most once: say "once".
Before doing something to the lamp: say "any action".

Test me with "n / jump / touch lamp / touch lamp / touch lamp".
