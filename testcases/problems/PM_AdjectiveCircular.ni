The Pier is a room.

Definition: a salty thing is salty if it is edible. [ERROR PM_AdjectiveCircular]
