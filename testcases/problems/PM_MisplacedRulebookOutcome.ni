The Pier is a room.

Every turn: persuasion succeeds. [ERROR PM_MisplacedRulebookOutcome]
