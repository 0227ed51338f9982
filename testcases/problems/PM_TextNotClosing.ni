The Pier is a room.

"Wet planks" The rope is in the Pier. [ERROR PM_TextNotClosing]
