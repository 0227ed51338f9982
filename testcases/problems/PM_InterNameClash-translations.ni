The Pier is a room. The rope and the chain are in the Pier.

The rope object translates into Inter as "line".
The chain object translates into Inter as "line". [ERROR PM_InterNameClash]
