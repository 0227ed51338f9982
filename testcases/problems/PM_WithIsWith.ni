The Pier is a room.

A thing with description "Wet." is a thing with description "Dry." [ERROR PM_WithIsWith]
