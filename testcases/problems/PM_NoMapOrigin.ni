The Pier is a room.

Section 2

North is the Quay. [ERROR PM_NoMapOrigin]
