[TEST --basic]
To begin: say "Hello."

The rope is here. [ERROR PM_NoHere]
