The Pier is a room.

A gizmo called the winch is in the Pier. [ERROR PM_CalledWithoutKind]
