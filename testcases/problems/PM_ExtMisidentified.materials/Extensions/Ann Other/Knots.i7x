Ropes by Ann Other begins here.

Ropes ends here.
