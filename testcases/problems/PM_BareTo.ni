The Pier is a room.

To: say "Ahoy." [ERROR PM_BareTo]
