The Pier is a room.

To ring (N - a number): (- {-primitive-definition:function-application}; -). [ERROR PM_InlineFunctionApplication]

Every turn: ring 2.
