The Pier is a room.

This is the tide rule: do nothing.

This is the tide rule: say "Slosh." [ERROR PM_DuplicateRuleName]
