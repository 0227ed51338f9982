The Pier is a room.

The toll rules are a number based rulebook.

Toll a number (this is the fee rule): do nothing.

The fee rule is listed in the every turn rules. [ERROR PM_RuleInIncompatibleRulebooks]
