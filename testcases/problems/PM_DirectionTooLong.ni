The Pier is a room.

Away far far far far far far far far far far far far far far far far far far far far far far far far far far far far far far off is a direction. [ERROR PM_DirectionTooLong]
