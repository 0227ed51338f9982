The Pier is a room.

The crate is a container. The crate is a person. [ERROR PM_KindsIncompatible]
