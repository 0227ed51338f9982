The Pier is a room.

The crate is a container in the Pier.

Instead of taking a container when the container is open: say "It would spill." [ERROR PM_DefiniteCommonNoun]
