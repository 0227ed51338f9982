The Pier is a room.

Every turn: rule succeeds with result 3. [ERROR PM_RuleNotAllowedOutcome]
