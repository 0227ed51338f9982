The story headline is "An Interactive Fiction".

The Landing is a room. "Rain taps on the skylight. A narrow stair leads up."

A lantern is in the Landing. The description of the lantern is "Dented, but it has never let you down."

The Attic is above the Landing. "Dust, rafters, and room for a story."

After going to the Attic when the player carries the lantern:
	say "The lantern shows you a blank page, waiting.";
	end the story finally saying "You have begun".

Release along with an interpreter and a solution.
