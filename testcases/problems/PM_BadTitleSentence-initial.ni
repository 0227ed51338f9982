"Slack Water" by A. Mariner [ERROR PM_BadTitleSentence]

The Pier is a room.
