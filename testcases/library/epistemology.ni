"Lookout"

Include Epistemology by Eric Eve.

The Lookout is a room. The sea is a backdrop in the Lookout.
The telescope is in the Lookout. The lens is part of the telescope.
The locker is a closed openable container in the Lookout. The flag is in the locker.

Test me with "epistat sea / epistat lens / epistat flag / x sea / open locker / epistat sea / epistat flag".
