The Pier is a room.

Open is 3. [ERROR PM_AdjectiveIsValue]
