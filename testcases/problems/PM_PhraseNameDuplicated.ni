The Pier is a room.

To bail out (this is working): do nothing.

To row home (this is working): do nothing. [ERROR PM_PhraseNameDuplicated]
