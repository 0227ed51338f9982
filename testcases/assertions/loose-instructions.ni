"Loose Instructions"

Uses scoring.

The Quay is a room. The Loft is a room. A person has a number called the stamina.
The creel is a (container) in the Loft.
The tide is a number that varies.

The stamina of the (player) is 12. The (player) carries a rope. The (tide) is 3. (The player) is in the Loft.

Understands "rest" as waiting.
Understand the command the "doze" as "wait".
Understand the commands "loaf" and some "idle" as "wait".
Understand the command linger as "wait".
Understand the command "pause" "tarry" as "wait".

Instead of jumping, say "[stamina of the player] and [tide]."

Tests me with "score / jump / i / rest / doze / loaf / idle / linger / pause / tarry".
