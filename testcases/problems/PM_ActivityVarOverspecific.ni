The Pier is a room.

Fishing is an activity.
The fishing activity has an open container called the creel. [ERROR PM_ActivityVarOverspecific]
