"Viewpoints"

The Barn is a room. The Pit is below the Barn. The Pit is dark. The twins are a plural-named man in the Barn. Persuasion: rule succeeds.
The chest is a closed openable lockable locked container in the Barn. The twins carry a key, some plums, some boots and a torch.
The key unlocks the chest. The plums are edible. The boots are wearable. The torch is a device. The bale is an enterable supporter in the Barn.
The gig is a vehicle in the Barn. The Field is east of the Barn. The dial is fixed in place in the Barn.
The block giving rule is not listed in any rulebook.

When play begins:
	now the story viewpoint is first person plural;
	now the story tense is past tense.

Instead of thinking:
	now the story viewpoint is third person singular;
	now the story tense is future tense;
	now the player is female.

Instead of sleeping:
	now the story viewpoint is first person singular;
	now the story tense is perfect tense.

Test others with "twins, i / twins, unlock chest with key / twins, open chest / twins, search chest / twins, close chest / twins, lock chest with key / twins, wear boots / twins, take off boots / twins, eat plums / twins, switch on torch / twins, switch off torch / twins, wave torch / twins, touch me / twins, touch twins / twins, touch dial / twins, squeeze torch / twins, rub dial / twins, turn torch / twins, push torch / twins, pull torch / twins, smell / twins, listen / twins, taste dial / twins, jump / twins, wait / twins, look / twins, x dial / twins, look under bale / twins, give boots to me / give boots to twins / twins, give torch to me / twins, enter gig / twins, east".
Test self with "i / x me / take me / take dial / open chest / search bale / switch on torch / switch on torch / x torch / wear torch / eat torch / touch me / set dial to 3 / buy dial / sit on bale / sit on bale / d / x torch / u / out / sorry / wave / yes".
Test few with "i / look / take dial / open chest / switch on torch / wear torch / out".
Test me with "test others / test self / think / test few / sleep / test few".
