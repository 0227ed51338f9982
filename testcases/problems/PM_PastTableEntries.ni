The Pier is a room.

Table of Berths
berth
Pier

Every turn: choose row 1 in the Table of Berths; if the berth entry has been dark, say "Again." [ERROR PM_PastTableEntries]
