The Pier is a room.

Every turn say hello. [ERROR PM_RuleWithoutColon]
