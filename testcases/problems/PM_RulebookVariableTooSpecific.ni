The Pier is a room.

Mooring is a rulebook.
The mooring rulebook has a lighted room called the berth. [ERROR PM_RulebookVariableTooSpecific]
