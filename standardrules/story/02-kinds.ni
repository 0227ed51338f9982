Chapter 2 - Kinds for the Physical World

Section 1 - Kind Definitions

[The run-time knows these nine by their places in the order of creation.]

A room is a kind.
A thing is a kind.
A direction is a kind.
A door is a kind of thing.
A container is a kind of thing.
A supporter is a kind of thing.
A backdrop is a kind of thing.
The plural of person is persons.
The plural of person is people.
A person is a kind of thing.
A region is a kind.

Section 2 - Rooms

A room can be privately-named or publicly-named. A room is usually publicly-named.
A room can be lighted or dark. A room is usually lighted.
A room can be visited or unvisited. A room is usually unvisited.
A room has a text called description.
A room has an object called map region.

A region can be privately-named or publicly-named. A region is usually publicly-named.

The verb to be adjacent to means the reversed adjacency relation.
The verb to be regionally in means the reversed regional-containment relation.

Definition: a room is adjacent if it is adjacent to the location.

Section 3 - Things

A thing can be lit or unlit. A thing is usually unlit.
A thing can be edible or inedible. A thing is usually inedible.
A thing can be fixed in place or portable. A thing is usually portable.
A thing can be scenery.
A thing can be wearable.
A thing can be pushable between rooms.
A thing can be handled.
A thing can be privately-named or publicly-named. A thing is usually publicly-named.
A thing can be undescribed or described. A thing is usually described.
A thing can be marked for listing or unmarked for listing. A thing is usually unmarked for listing.
A thing can be mentioned or unmentioned. A thing is usually mentioned.
A thing has a text called description.
A thing has a text called initial appearance.

Scenery is usually fixed in place.

Section 4 - Directions

A direction can be privately-named or publicly-named. A direction is usually publicly-named.
A direction can be marked for listing or unmarked for listing. A direction is usually unmarked for listing.
A direction can be scenery. A direction is always scenery.
A direction has a direction called opposite.

The north is a direction.
The northeast is a direction.
The northwest is a direction.
The south is a direction.
The southeast is a direction.
The southwest is a direction.
The east is a direction.
The west is a direction.
The up is a direction.
The down is a direction.
The inside is a direction.
The outside is a direction.

The opposite of north is south. Understand "n" as north.
The opposite of northeast is southwest. Understand "ne" as northeast.
The opposite of northwest is southeast. Understand "nw" as northwest.
The opposite of south is north. Understand "s" as south.
The opposite of southeast is northwest. Understand "se" as southeast.
The opposite of southwest is northeast. Understand "sw" as southwest.
The opposite of east is west. Understand "e" as east.
The opposite of west is east. Understand "w" as west.
The opposite of up is down. Understand "u" as up.
The opposite of down is up. Understand "d" as down.
The inside has opposite outside. Understand "in" as inside.
The outside has opposite inside. Understand "out" as outside.

The inside object translates into Inter as "in_obj".
The outside object translates into Inter as "out_obj".

The verb to be above means the mapping up relation.
The verb to be mapped above means the mapping up relation.
The verb to be below means the mapping down relation.
The verb to be mapped below means the mapping down relation.

Section 5 - Doors

A door is always fixed in place.
A door is never pushable between rooms.
A door has an object called leading-through destination.

Leading-through relates one room (called the leading-through destination) to various doors.
The verb to be through means the leading-through relation.

Section 6 - Containers

A container can be enterable.
A container can be transparent or opaque. A container is usually opaque.
A container has a number called carrying capacity.
The carrying capacity of a container is usually 100.

Section 7 - Supporters

A supporter can be enterable.
A supporter has a number called carrying capacity.
The carrying capacity of a supporter is usually 100.
A supporter is usually fixed in place.
A supporter can be transparent or opaque. A supporter is always transparent.

Section 8 - Openability

A door can be open or closed. A door is usually closed.
A door can be openable or unopenable. A door is usually openable.
A container can be open or closed. A container is usually open.
A container can be openable or unopenable. A container is usually unopenable.

Section 9 - Lockability

A door can be lockable. A door is usually not lockable.
A door can be locked or unlocked. A door is usually unlocked.
A door has an object called matching key.
A locked door is usually lockable.
A locked door is usually closed.
A lockable door is usually openable.

A container can be lockable. A container is usually not lockable.
A container can be locked or unlocked. A container is usually unlocked.
A container has an object called matching key.
A locked container is usually lockable.
A locked container is usually closed.
A lockable container is usually openable.

Lock-fitting relates one thing (called the matching key) to various things.
The verb to unlock means the lock-fitting relation.

Section 10 - Backdrops

A backdrop is usually scenery.
A backdrop is always fixed in place.
A backdrop is never pushable between rooms.

Section 11 - People

A person can be female or male. A person is usually male.
A person can be neuter. A person is usually not neuter.
A person has a number called carrying capacity.
The carrying capacity of a person is usually 100.
A person can be transparent or opaque. A person is always transparent.

The yourself is an undescribed person. The yourself is proper-named. The yourself is privately-named.
The description of yourself is usually "As good-looking as ever."
The yourself object translates into Inter as "selfobj".
Understand "your former self" or "my former self" or "former self" or "former" as yourself when the player is not yourself.

Section 12 - Animals, men and women

The plural of man is men.
The plural of woman is women.

A man is a kind of person. A man is always male. A man is never neuter.
A woman is a kind of person. A woman is always female. A woman is never neuter.
An animal is a kind of person.

Section 13 - Devices

A device is a kind of thing.
A device can be switched on or switched off. A device is usually switched off.

Section 14 - Vehicles

A vehicle is a kind of container.
A vehicle is always enterable.
A vehicle is usually fixed in place.

Section 15 - Player's holdall

A player's holdall is a kind of container.
A player's holdall is always portable.
A player's holdall is usually openable.

Section 16 - Inter identifier equivalents

The privately-named property translates into Inter as "privately_named".
The lighted property translates into Inter as "light".
The visited property translates into Inter as "visited".
The description property translates into Inter as "description".
The map region property translates into Inter as "map_region".
The lit property translates into Inter as "light".
The edible property translates into Inter as "edible".
The fixed in place property translates into Inter as "static".
The scenery property translates into Inter as "scenery".
The wearable property translates into Inter as "clothing".
The pushable between rooms property translates into Inter as "pushable".
The handled property translates into Inter as "moved".
The undescribed property translates into Inter as "concealed".
The marked for listing property translates into Inter as "workflag".
The mentioned property translates into Inter as "mentioned".
The initial appearance property translates into Inter as "initial".
The open property translates into Inter as "open".
The openable property translates into Inter as "openable".
The lockable property translates into Inter as "lockable".
The locked property translates into Inter as "locked".
The leading-through destination property translates into Inter as "door_to".
The matching key property translates into Inter as "with_key".
The enterable property translates into Inter as "enterable".
The transparent property translates into Inter as "transparent".
The carrying capacity property translates into Inter as "capacity".
The female property translates into Inter as "female".
The neuter property translates into Inter as "neuter".
The switched on property translates into Inter as "on".
The opposite property translates into Inter as "opposite_direction".
