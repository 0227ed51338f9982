The Pier is a room.

To decide which number is the depth: (- print 3; -). [WARNING PM_InlineStatementAsValue]
