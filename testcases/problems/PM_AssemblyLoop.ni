The Pier is a room.

A box is a kind of container. Every box contains a box. The crate is a box in the Pier. [ERROR PM_AssemblyLoop]
