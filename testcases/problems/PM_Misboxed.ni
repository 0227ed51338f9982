The Pier is a room.

Every turn: display the boxed quotation the description of the Pier. [ERROR PM_Misboxed]
