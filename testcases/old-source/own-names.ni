[TEST --dialect legacy]

[Names that were free when this was written, and that the library has since taken up.]

The Study is a room. A response is a kind of thing. The curt note is a response in the Study.
Verb is a kind of value. The verbs are parry and lunge.
The story tense is a number that varies.
Concealment relates one thing to various things. The verb to mask implies the concealment relation.
The curt note masks the blot.

When play begins:
	change the story tense to 4;
	say "[list of responses]; [the verb after parry]; [story tense]; [list of things masked by the curt note]."

Test me with "take note / i".
