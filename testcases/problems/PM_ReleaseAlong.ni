The Pier is a room.

Release along with a parrot. [ERROR PM_ReleaseAlong]
