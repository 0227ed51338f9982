The Lab is a room.

A spell card is a kind of thing. The spell card rules are a rulebook.
A spell card has a number called the cost. The ace is a spell card with cost 3.

The wind chime is in the Lab. Wind chime is an activity.
The wind chime has a number called the pitch. The pitch of the wind chime is 440.

The badge is in the Lab. A person has a number called the badge.
Understand "token" as the badge.

When play begins:
	say "[cost of the ace], [pitch of the wind chime]."
