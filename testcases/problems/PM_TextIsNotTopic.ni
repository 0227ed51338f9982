The Pier is a room.

Table of Talk
topic
"tide"

Every turn: let T be "x"; choose row 1 in the Table of Talk; now the topic entry is T. [ERROR PM_TextIsNotTopic]
