The Hall is a room.

The jumping action has a number called the effort.
The waiting action has a text called the effort.

Setting action variables for jumping: now the effort is 9.
Setting action variables for waiting: now the effort is "none".

Report jumping: say "Effort: [effort]."
After waiting: say "Effort: [effort]."

Test me with "jump / wait".
