The Pier is a room.

Table of Chores
chore
taking the noun [ERROR PM_NonconstantActionInTable]
