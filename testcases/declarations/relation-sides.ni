"Relation Sides"

The Yard is a room. Ada is a woman in the Yard. Ben is a man in the Yard. The rake and the hoe are in the Yard.

Fancying relates people to things.
Keeping relates a person (called the keeper) to things.
Minding relates people to various things.
Lending relates various people to things.
Guarding relates one person to one thing.

To share out (R - a relation of people to things):
	now R relates Ada to the rake;
	now R relates Ada to the hoe;
	now R relates Ben to the hoe.

When play begins:
	share out the fancying relation;
	share out the keeping relation;
	share out the minding relation;
	share out the lending relation;
	share out the guarding relation.

Test me with "relations".
