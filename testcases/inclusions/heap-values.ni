The Loft is a room. The File of Hay is called "hay".

Table of Bales
bale
4

Include (-
[ Gather result word  list;
	list = BlkValueCreate(LIST_OF_TY);
	BlkValueWrite(list, LIST_ITEM_KOV_F, TEXT_TY);
	LIST_OF_TY_InsertItem(list, word);
	TEXT_TY_Transmute(word);
	BlkValueWrite(word, 0, CharToCase(BlkValueRead(word, 0), 1));
	LIST_OF_TY_InsertItem(list, word);
	BlkValueCopy(result, list);
	BlkValueFree(list);
	return result;
];
-).

To decide which list of texts is both cases of (T - text): (- Gather({-new:list of texts}, {T}) -).
To decide which number is the file count: (- NO_EXTERNAL_FILES -).
To decide which number is the chosen row: (- ct_1 -).

When play begins:
	let word be "straw";
	choose row 1 in the Table of Bales;
	let row be the chosen row;
	say "[both cases of word]; [word]; [file count]; [row]."
