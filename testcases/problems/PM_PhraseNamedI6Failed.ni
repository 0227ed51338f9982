The Pier is a room.

To decide which real number is the twin of (R - real number) (this is the twin function): (- {R} -). [ERROR PM_PhraseNamedI6Failed]
