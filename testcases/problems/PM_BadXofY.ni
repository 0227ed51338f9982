The Pier is a room.

"Wet." is the description of the Pier. [ERROR PM_BadXofY]
