"Unknown Scene"

The Refectory is a room.

Supper is a scene. Supper begins when the turn count is 2. Supper ends when the turn count is 3.

When Supper begins: say "Supper is served."
When Super begins: say "Some scene begins."
When a scene begins: say "A bell rings."
When Refectory ends: say "Some scene ends."
When game begins: say "Another begins."

Test me with "wait / wait / wait".
