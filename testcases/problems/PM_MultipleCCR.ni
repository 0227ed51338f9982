The Pier is a room.

Check pushing or pulling something: say "No." instead. [ERROR PM_MultipleCCR]
