The Pier is a room.

To cast off: (- break; -).

Every turn: cast off. [ERROR PM_InterSyntax]
