The Pier is a room.

Table of Talk
topic
"tide [text]" [ERROR PM_TextTokenRestricted]
