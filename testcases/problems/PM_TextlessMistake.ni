The Pier is a room.

Understand "row" as a mistake "No oars." [ERROR PM_TextlessMistake]
