The Pier is a room.

This is the tide rule: say "In." (A).

Every turn: if the tide rule response (A) is "In.", say "Same." [ERROR PM_ResponseComparisonUnsafe]
