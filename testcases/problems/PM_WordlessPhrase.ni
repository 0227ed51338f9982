The Pier is a room.

To decide which number is (R - a room): decide on 1. [ERROR PM_WordlessPhrase]
