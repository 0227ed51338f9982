The Pier is a room.

Understand "[echo] again" as "[echo]". [ERROR PM_GrammarIllFounded]
