The Pier is a room.

Table of Talk [ERROR PM_TopicText]
topic (text) [ERROR PM_TableColumnInconsistent]
"tide" [ERROR PM_TableIncompatibleEntry2]
