[Stands in for an interpreter that has sound, and that loses a saved game as a full browser does.]

The Studio is a room.

Include (-
Global files_are_lost;
[ glk_fileref_does_file_exist _vararg_count result;
	@glk $0067 _vararg_count result;
	return result && files_are_lost == false;
];
-) replacing "glk_fileref_does_file_exist".

Include (-
[ glk_gestalt question; return question == gestalt_Sound or gestalt_Unicode; ];
-) replacing "glk_gestalt".

Include (-
[ glk_schannel_iterate channel rock;
	if (channel || gg_mainwin == 0) return 0;
	rock-->0 = GG_FOREGROUNDCHAN_ROCK;
	return 1;
];
-) replacing "glk_schannel_iterate".

Include (-
[ glk_schannel_stop; print "(The sound stops.)^"; ];
-) replacing "glk_schannel_stop".

Include (-
[ HandleGlkEvent event context line;
	if (event-->0 ~= evtype_LineInput || line->WORDSIZE ~= 'z') return 0;
	print "(", line-->0, " letters, cut to one.)^";
	line-->0 = 1;
	return 0;
];
-).

To lose files: (- files_are_lost = true; -).
To show (F - figure name): (- VM_Picture(ResourceIDsOfFigures-->{F}); -).

Instead of jumping:
	lose files;
	show the Figure of cover.
