The Pier is a room.

To signal, with flag0, with flag1, with flag2, with flag3, with flag4, with flag5, with flag6, with flag7, with flag8, with flag9, with flag10, with flag11, with flag12, with flag13, with flag14, with flag15 or silently: do nothing. [ERROR PM_TooManyPhraseOptions]
