The Pier is a room.

Include (- [ TEXT_TY_RE_Parse; ]; -) replacing "TEXT_TY_RE_Parse". [ERROR PM_ReplacementUnsupported]

Include (- [ NeedLightForAction; rtrue; ]; -) replacing "NeedLightForAction". [ERROR PM_ReplacementUnsupported]

Include (- [ NounWord; ]; -) replacing "NounWord". [ERROR PM_ReplacementUnsupported]
