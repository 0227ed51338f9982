The Pier is a room.

The every turn rule: say "Tick." [ERROR PM_RuleWithDefiniteArticle]
