The Pier is a room.

Section 2

"Wet planks." [ERROR PM_TextWithoutSubject]
