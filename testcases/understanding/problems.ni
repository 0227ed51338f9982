The Hall is a room. The lamp is in the Hall.

Understand "rub [number]" as taking. [ERROR PM_GrammarMismatchesAction]
Understand "get/grab [something]" as taking. [ERROR PM_SlashedCommand]
Understand "poke [something]/it" as taking. [ERROR PM_OverAmbitiousSlash]
Understand "poke [gizmo]" as taking. [ERROR PM_UnknownToken]
Understand "mix [things] with [things]" as inserting it into. [ERROR PM_MultipleMultiples]
Understand "light" as the lamp when pigs fly. [ERROR PM_BadWhen]
Understand "chap" as the player. [ERROR PM_UnderstandVariable]
Understand the command "take" as "drop". [ERROR PM_NotNewCommand]
Understand the command "pick up" as "take". [ERROR PM_MultiwordCommand]
Understand "model x4/5" as the lamp. [ERROR PM_SlashCutsDigits]
Understand "guide" as the Table of Final Question Options. [ERROR PM_UnderstandAsBadValue]
Understand "very [echo]" as "[echo]". [ERROR PM_GrammarIllFounded]

Understand "little/--" as yourself. [ERROR PM_EmptyUnderstandLine]
