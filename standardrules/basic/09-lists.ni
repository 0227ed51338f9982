Section 3 - Lists

To add (new entry - K) to (L - list of values of kind K), if absent:
	(- LIST_OF_TY_InsertItem({-lvalue-by-reference:L}, {-by-reference:new entry}, false, 0, {phrase options}); -).
To add (new entry - K) at entry (E - number) in/from (L - list of values of kind K), if absent:
	(- LIST_OF_TY_InsertItem({-lvalue-by-reference:L}, {-by-reference:new entry}, true, {E}, {phrase options}); -).
To add (LX - list of Ks) to (L - list of values of kind K), if absent:
	(- LIST_OF_TY_AppendList({-lvalue-by-reference:L}, {-by-reference:LX}, false, 0, {phrase options}); -).
To add (LX - list of Ks) at entry (E - number) in/from (L - list of values of kind K):
	(- LIST_OF_TY_AppendList({-lvalue-by-reference:L}, {-by-reference:LX}, true, {E}); -).

To remove (existing entry - K) in/from (L - list of values of kind K), if present:
	(- ListRemoveValue({-lvalue-by-reference:L}, {-by-reference:existing entry}, {phrase options}); -).
To remove (N - list of Ks) in/from (L - list of values of kind K), if present:
	(- ListRemoveEach({-lvalue-by-reference:L}, {-by-reference:N}); -).
To remove entry (N - number) in/from (L - list of values), if present:
	(- ListRemoveEntry({-lvalue-by-reference:L}, {N}, {phrase options}); -).
To remove entries (N - number) to (N2 - number) in/from (L - list of values), if present:
	(- LIST_OF_TY_RemoveItemRange({-lvalue-by-reference:L}, {N}, {N2}, {phrase options}); -).

To decide if (N - K) is listed in (L - list of values of kind K): (- (ListPosition({-by-reference:L}, {-by-reference:N}) ~= 0) -).
To decide if (N - K) is not listed in (L - list of values of kind K): (- (ListPosition({-by-reference:L}, {-by-reference:N}) == 0) -).
To decide what list of Ks is the list of (D - description of values of kind K): (- {-new-list-of:list of K} -).

Section 4 - Length of lists

To decide what number is the number of entries in/of/from (L - a list of values): (- LIST_OF_TY_GetLength({-by-reference:L}) -).
To truncate (L - a list of values) to (N - a number) entries/entry: (- ListKeepFirst({-lvalue-by-reference:L}, {N}); -).
To truncate (L - a list of values) to the first (N - a number) entries/entry: (- ListKeepFirst({-lvalue-by-reference:L}, {N}); -).
To truncate (L - a list of values) to the last (N - a number) entries/entry: (- ListKeepLast({-lvalue-by-reference:L}, {N}); -).
To extend (L - a list of values) to (N - a number) entries/entry: (- ListExtend({-lvalue-by-reference:L}, {N}); -).
To change (L - a list of values) to have (N - a number) entries/entry: (- ListResize({-lvalue-by-reference:L}, {N}); -).

Section 5 - List operations

To reverse (L - a list of values): (- ListReverse({-lvalue-by-reference:L}); -).
To rotate (L - a list of values): (- ListRotate({-lvalue-by-reference:L}, false); -).
To rotate (L - a list of values) backwards: (- ListRotate({-lvalue-by-reference:L}, true); -).
To sort (L - a list of values): (- LIST_OF_TY_Sort({-lvalue-by-reference:L}, 1); -).
To sort (L - a list of values) in/into reverse order: (- LIST_OF_TY_Sort({-lvalue-by-reference:L}, -1); -).
To sort (L - a list of values) in/into random order: (- LIST_OF_TY_Sort({-lvalue-by-reference:L}, 2); -).
To sort (L - a list of objects) in/into (P - property) order: (- LIST_OF_TY_Sort({-lvalue-by-reference:L}, 1, {P}); -).
To sort (L - a list of objects) in/into reverse (P - property) order: (- LIST_OF_TY_Sort({-lvalue-by-reference:L}, -1, {P}); -).
