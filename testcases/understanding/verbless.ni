"Verbless"

The Gym is a room. The ball is in the Gym. The coach is a man in the Gym.
Persuasion rule: persuasion succeeds.

Understand "[something]" as the examining action.

Test me with "ball / ball. coach / frob / coach, ball".
