The Pier is a room.

The toll rules are a number based rulebook.

Toll a number (this is the fee rule): do nothing.

The fee rule substitutes for the block attacking rule. [ERROR PM_RulesCantInterchange]
