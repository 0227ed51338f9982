The Pier is a room.

Naming relates various numbers to one text (called the label). [ERROR PM_RelNotStoredInProperty]
