The Pier is a room.

Index map with the kraken mapped east of the Pier. [ERROR PM_MapFromNonRoom]
