The Pier is a room.

The Pier is usually dark. [ERROR PM_VagueAboutSpecific]
