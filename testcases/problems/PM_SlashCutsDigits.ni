The Pier is a room.

Understand "24/7" as the Pier. [ERROR PM_SlashCutsDigits]
