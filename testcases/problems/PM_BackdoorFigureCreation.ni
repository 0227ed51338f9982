The Pier is a room.

The chart is a figure name. [ERROR PM_BackdoorFigureCreation]
