The Loft is a room. Nan is a woman in the Loft.

A plinth is a kind of thing. A plinth is always fixed in place. A thing has an object called the spare.

Nan carries a plinth called the column. Nan carries a container called the sack. Nan wears a container called the apron.
A vehicle called the go-kart is in the sack. A supporter called the tray is in the apron. A plinth called the obelisk is on the tray.
A container called the pocket is part of the apron. A plinth called the pillar is in the pocket.

The spare of the brass tap is a tap.

When play begins: say "Fixed: [list of fixed in place things]. Spare: [spare of the brass tap]."
