The Pier is a room.

The fare rules are a rulebook producing a number.

A fare rule: rule succeeds with result "free". [ERROR PM_RuleOutcomeWrongKind]
