The Pier is a room.

This is episode two-ish of "Tides". [ERROR PM_BadEpisode]
