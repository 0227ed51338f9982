The Pier is a room.

Table of Talk [ERROR PM_TopicText]
topic (text)
"tide"
