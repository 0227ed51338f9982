The Pier is a room.

A room can be either calm, choppy or wild. [ERROR PM_EitherOnThree]
