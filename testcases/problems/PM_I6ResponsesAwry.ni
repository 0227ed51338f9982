The Pier is a room.

The tide rule translates into Inter as "TIDE_R" with "In." (A) with "Out." (B). [ERROR PM_I6ResponsesAwry]
