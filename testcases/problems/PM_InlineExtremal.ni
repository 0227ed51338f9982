The Pier is a room.

To ring (D - description of objects): (- print {-primitive-definition:extremal>pitch}; -). [ERROR PM_InlineExtremal] [ERROR PM_InterSyntax]

Every turn: ring things.
