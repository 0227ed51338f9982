[TEST --basic]
The tally is initially 1.
To begin: if the tally was 1, say "Yes." [ERROR PM_PastWithoutTurns]
