The Pier is a room. The Quay is north of the Pier. The Coast is a region. The Pier is in the Coast.
The crate is a container in the Pier. The rope is in the crate. A man called the man in oilskins is in the Pier.

Instead of examining something which is in the crate, say "Too deep to see."
Instead of listening in the presence of the oilskins, say "He hums."
Instead of pushing, pulling or turning the crate, say "It is stuck."
Instead of going nowhere from the Coast, say "Only sea that way."
Before going from the Pier, say "(leaving)[command clarification break]".
Instead of doing something other than examining or telling to the oilskins, say "He ignores you."
Instead of telling the oilskins about "tide": say "You mention the tide."; try answering the noun that it.
The last carry out jumping rule: say "The planks creak."

Test me with "x rope / listen / pull crate / s / kiss man / x man / tell man about tide / jump / n".
