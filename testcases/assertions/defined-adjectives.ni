A thing has a number called height. Definition: a thing is tall if its height is 6 or more.
The Porch is a room. In the Porch is a tall man. The player carries a supporter called a tray.

When play begins: say "[height of a random man]; [whether or not the tray is portable]."
