"Response After Running On"

The Stable is a room. A brush is here.

Before issuing the response text of a response: say "* [run paragraph on]".

Every turn: say "The mare snorts."

Test me with "take brush / drop brush / z".
