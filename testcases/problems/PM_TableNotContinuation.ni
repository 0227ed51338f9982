The Pier is a room.

Table of Tides (continued) [ERROR PM_TableNotContinuation]
depth
3
