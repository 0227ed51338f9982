The Pier is a room.

The block attacking rule does nothing when tempers fray. [ERROR PM_BadRuleConstraint]
