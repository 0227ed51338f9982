The Pier is a room.

Figure of Chart is the file "../../chart.png". [ERROR PM_ResourceOutside]
