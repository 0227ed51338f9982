The Pier is a room.

Include (- has light, -) when defining the kraken. [ERROR PM_WhenDefiningUnknown]
