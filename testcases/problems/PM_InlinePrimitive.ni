The Pier is a room.

To ring: (- {-primitive-definition:clang} -). [ERROR PM_InlinePrimitive]

Every turn: ring.
