The Pier is a room.

Include (- Global bell; -) at once. [ERROR PM_BadI6Inclusion]
