The Pier is a room.

Test me with look. [ERROR PM_TestBadRequirements]
