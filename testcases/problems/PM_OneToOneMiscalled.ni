The Pier is a room.

Mooring relates one vehicle to one room (called the berth). [ERROR PM_OneToOneMiscalled]
