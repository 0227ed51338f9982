The Pier is a room.

To say tide, briefly: say "Low." [ERROR PM_SayWithPhraseOptions]
