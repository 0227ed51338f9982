[TEST --strict]

The Dock is a room. The Ferry is north of the Dock. A crate is a kind of container. The chest is a crate in the Dock.
The net is in the chest. Ida is a woman in the Dock. A thing can be wet. A thing has a number called the heft.
The toll is a number that varies. The berth is a room that varies. Dusk is a scene.

A teal flag is in the Dock. Dye is a kind of value.
Teal is a dye. [ERROR PM_NotPortable]
A person has a person called the mate. The mate of Ida is the Skipper. [ERROR PM_NotPortable]
The mist is a backdrop in the Dock and the Ferry. [ERROR PM_NotPortable]
The hatch is a door east of the Ferry. [ERROR PM_NotPortable]
The oar is in the Ferry. It can be split. [ERROR PM_NotPortable]
The bell is in the Ferry. Its description is "Brass." [ERROR PM_NotPortable]
The description of the oar is ("Ash."). [ERROR PM_NotPortable]
The heft of the oar is initially 2. [ERROR PM_NotPortable]
The rope is usually in the Ferry. [ERROR PM_NotPortable]
The fee is usually 4. [ERROR PM_NotPortable]
A thing can be flag. [ERROR PM_NotPortable]
The verb to berth Means the containment relation. [ERROR PM_NotPortable]
The verb to stow means the containment. [ERROR PM_NotPortable]
Pushing the gong is alarm. The gong is in the Ferry. [ERROR PM_NotPortable]
Ida has a whistle. [ERROR PM_NotPortable]
A barrel is the kind of container. [ERROR PM_NotPortable]
The Beach is a room. The Beach is South of the Dock. [ERROR PM_NotPortable]
The Reef is west of the Dock and the Ferry. [ERROR PM_NotPortable]
Noon begins when play begins. Noon is a scene. [ERROR PM_NotPortable]
Mooring relates skiffs to rooms. A skiff is a kind of thing. [ERROR PM_NotPortable]
The anchor is fixed in place. [ERROR PM_NotPortable]
The player carries the anchor.
The Cove is east of the Beach south of the Dock. [ERROR PM_NotPortable]
Hailing relates various people to various people. The verb to hail means the hailing relation. Zed is a man.
Zed hails (Ida). [ERROR PM_NotPortable]
