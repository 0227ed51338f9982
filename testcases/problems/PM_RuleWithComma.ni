The Pier is a room.

This is the ebb, flow rule: do nothing. [ERROR PM_RuleWithComma]
