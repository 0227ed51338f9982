The Archive is a room. The File of Names is called "names".

Include (-
[ AppendLatin1  stream;
	stream = glk_stream_open_file(glk_fileref_create_by_name(0, Glulx_ChangeAnyToCString("names"), 0), filemode_WriteAppend, 0);
	glk_put_string_stream(stream, Glulx_ChangeAnyToCString("d@'ej@`a @'et@'e"));
	glk_stream_close(stream, 0);
];
-).

To append as Inform does: (- AppendLatin1(); -).

When play begins:
	write "Ångström, Dvořák, " to the File of Names;
	append "Σωκράτης, 漢字 €, " to the File of Names;
	append as Inform does;
	say "[text of the File of Names][line break]".
