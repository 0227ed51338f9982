The Pier is a room.

Index map with the Pier mapped east of the kraken. [ERROR PM_MapToNonRoom]
