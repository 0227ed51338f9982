The Pier is a room.

Every turn: [ERROR PM_Undefined]
When play begins: say "Dawn."
