The Pier is a room.

Understand "grab [something]" as taking (with nouns reversed). [ERROR PM_CantReverseOne]
