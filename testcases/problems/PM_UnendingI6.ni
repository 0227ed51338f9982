The Pier is a room.

[ERROR PM_UnendingI6] Include (- Global tide;
