The Pier is a room.

Use depth of at least -1 translates as (- Constant DEPTH = {N}; -). [ERROR PM_UseOptionAtLeastNegative]
