The Pier is a room.

Figure of Chart is the file " ". [ERROR PM_FigureWhiteSpace]
