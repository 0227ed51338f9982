"Out of World"

The Study is a room. The pen is in the Study.

Instead of jumping: end the story finally.
Rule for amusing a victorious player: say "Try sitting still."
