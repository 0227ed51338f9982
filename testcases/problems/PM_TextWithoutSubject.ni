Section 1

"Wet planks." [ERROR PM_TextWithoutSubject]

The Pier is a room.
