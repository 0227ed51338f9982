Chapter 9 - External Files (not for Z-machine)

Section 1 - Files of Text

To write (T - text) to (FN - external file): (- FileIO_PutContents({FN}, {-by-reference:T}, false); -).
To append (T - text) to (FN - external file): (- FileIO_PutContents({FN}, {-by-reference:T}, true); -).
To say text of (FN - external file): (- FileIO_PrintContents({FN}); -).

Section 2 - Files of Data

To read (filename - external file) into (T - table name): (- ReadTableFromFile({filename}, {T}); -).
To write (filename - external file) from (T - table name): (- WriteTableToFile({filename}, {T}); -).

Section 3 - File Handling

To decide if (filename - external file) exists: (- FileIO_Exists({filename}) -).
To decide if ready to read (filename - external file): (- FileIO_Ready({filename}) -).
To mark (filename - external file) as ready to read: (- FileIO_MarkReady({filename}, true); -).
To mark (filename - external file) as not ready to read: (- FileIO_MarkReady({filename}, false); -).
