The Forge is a room.

To quench: (- {-erase} -). [ERROR PM_EraseWithdrawn]
To temper: (- {-rescale:heat} -). [ERROR PM_RescaleWithdrawn]
To display: (- {-show-me:heat}; -). [ERROR PM_InlineNoSuch]
To assay (N - number): (- {-matches-description:N:alloy}; -). [ERROR PM_InlineMatchesDescription]
To cast (N - number): (- {-now-matches-description:N:alloy}; -). [ERROR PM_InlineNowMatchesDescription]
Definition: a number is molten if I6 condition "(*1 > 900" says so (it is hot). [ERROR PM_InterSyntax]

When play begins:
	quench;
	temper;
	display;
	assay 1;
	cast 2;
	if 3 is molten, say "Hot."
