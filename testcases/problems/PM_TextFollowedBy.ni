The Pier is a room.

Understand "hail [text] [someone]" as answering it that (with nouns reversed). [ERROR PM_TextFollowedBy]
