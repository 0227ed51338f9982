Chapter 6 - Data Structures

Section 1 - Tables

To choose a/the/-- row (N - number) in/from (T - table name): (- {-my:1} = {T}; {-my:ct_1} = {N}; {-my:ct_0} = {-my:1}; -).
To choose a/the/-- row with (TC - K valued table column) of (w - value of kind K) in/from (T - table name):
	(- {-my:1} = {T}; {-my:ct_1} = TableRowCorr({-my:1}, {TC}, {-by-reference:w}); {-my:ct_0} = {-my:1}; -).
To choose a/the/-- blank row in/from (T - table name): (- {-my:ct_0} = {T}; {-my:ct_1} = FirstBlankRow(ct_0); -).
To choose a/the/-- random row in/from (T - table name): (- {-my:ct_0} = {T}; {-my:ct_1} = RandomFilledRow(ct_0); -).

To decide which number is number of rows in/from (T - table name): (- TableRows({T}) -).
To decide which number is number of blank rows in/from (T - table name): (- CountBlankRows({T}) -).
To decide which number is number of filled rows in/from (T - table name): (- CountFilledRows({T}) -).
To decide if there is (TR - table-reference): (- ({-reference-exists:TR}) -).
To decide if there is no (TR - table-reference): (- (~~({-reference-exists:TR})) -).

To blank out (tr - table-reference): (- {-by-reference-blank-out:tr}; -).
To blank out the whole row: (- TableBlankOutRow({-my:ct_0}, {-my:ct_1}); -).
To blank out the whole (TC - table column) in/from/of (T - table name): (- BlankOutColumn({T}, {TC}); -).
To blank out the whole of (T - table name): (- BlankOutTable({T}); -).

To showme the contents of (T - table name): (- ShowTable({T}); -).
To say the/-- current table row: (- ShowTableRow({-my:ct_0}, {-my:ct_1}); -).
To say row (N - number) in/from (T - table name): (- ShowTableRow({T}, {N}); -).
To say (TC - table column) in/from (T - table name): (- TableColumnDebug({T}, {TC}); -).

Section 2 - Sorting Tables

To sort (T - table name) in/into random order: (- ShuffleRows({T}); -).
To sort (T - table name) in/into (TC - table column) order: (- TableSort({T}, {TC}, 1); -).
To sort (T - table name) in/into reverse (TC - table column) order: (- TableSort({T}, {TC}, -1); -).
