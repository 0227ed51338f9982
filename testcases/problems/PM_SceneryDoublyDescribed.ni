The Pier is a room.

The sea is scenery in the Pier. The description is "Grey."

"Green." [ERROR PM_SceneryDoublyDescribed]
