The Shed is a room. The Pond is north of the Shed. The heron is an animal in the Pond. The Frost is a scene.

Instead of jumping when the heron in the Shed: say "A rule's proviso holds." [WARNING PM_VerblessCondition]

Instead of waving hands when the Frost in happening: say "So does one about a scene." [WARNING PM_VerblessCondition]

Definition: a room is fished if the heron in the Shed. [WARNING PM_VerblessCondition]

Instead of thinking: say "Fished: [list of fished rooms]. As an argument: [if the heron in the Pond]yes[otherwise]no[end if]."

Test me with "jump / wave / think / z".

Tom is a man in the Shed. Instead of waiting: try asking Tom about something.
Instead of asking Tom about: say "Topic: [topic understood]."
