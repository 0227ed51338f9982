The Pier is a room.

Ann is a woman. Ann trying waiting is idleness. [ERROR PM_NamedAPWithActor]
