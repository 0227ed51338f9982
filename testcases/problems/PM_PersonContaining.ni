The Pier is a room.

Ann is a woman in the Pier. The pill is in Ann. [ERROR PM_PersonContaining]
