[TEST --basic]
To row: say "Heave." [ERROR PM_NoBeginPhrase]
