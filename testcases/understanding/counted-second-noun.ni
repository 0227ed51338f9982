"Numbered Crates"

The Depot is a room. A crate is a kind of container. Two crates are in the Depot.
The player carries a tag, a ticket and a pin. Understand "1" as the tag.
The 2 bin is a container in the Depot. In the bin are a nut and a bolt.

Before doing something: say "[current action]." instead.
Test me with "put all in 1 crate / take all from 2 bin / x 2 bin / take all from 2 bin / take all from 2 bin / x pin / take all from 2 bin / x 2 bin / put all in 1 crate / i / put all in 1 crate".
