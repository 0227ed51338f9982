[TEST --strict]

The Dock is a room. The Ferry is north of the Dock. A crate is a kind of container. The chest is a crate in the Dock.
The net is in the chest. Ida is a woman in the Dock. A thing can be wet. A thing has a number called the heft.
The toll is a number that varies. The berth is a room that varies. Dusk is a scene.

To (words - some text): say the words. [ERROR PM_NotPortable]
To say/shout (count - a number): say the count. [ERROR PM_NotPortable]
To haul (n0 - a number) by (n1 - a number) by (n2 - a number) by (n3 - a number) by (n4 - a number) by (n5 - a number) by (n6 - a number) by (n7 - a number) by (n8 - a number) by (n9 - a number) by (n10 - a number) by hand: do nothing. [ERROR PM_NotPortable]
To bail (this is bailing): do nothing.
The chore is always bailing. [ERROR PM_NotPortable]
Casting off is an action with past participle cast off, applying to nothing. [ERROR PM_NotPortable]
Ferry is an activity. [ERROR PM_NotPortable]
A signal is a kind of value. 1-1-1-1-1-1-1-1-1-1-1 specifies a signal. [ERROR PM_NotPortable]
A veryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryvery buoy is in the Dock. [ERROR PM_NotPortable]
Test sea with "row row row row row row row row row row row row row row row row row row row row row row row row row row row row row row ". [ERROR PM_NotPortable]
Include tide tables in the debugging log. [ERROR PM_NotPortable]
To decide which number is the draught: decide on 2.
Include (- [ Sound; return (+ the draught +); ]; -). [ERROR PM_NotPortable]

Table of Quiz
question [ERROR PM_NotPortable]
"Which way?"

The Slip is windward of the Dock. [ERROR PM_NotPortable]
Windward is a direction. The opposite of windward is leeward. Leeward is a direction. The opposite of leeward is windward.
