The Pier is a room.

Understand "[number] by [number]" as "[size]". [ERROR PM_TwoValuedToken]
