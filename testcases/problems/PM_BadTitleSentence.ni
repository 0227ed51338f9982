"Low Tide" volume two. [ERROR PM_BadTitleSentence]

The Pier is a room.
