The Pier is a room.

Use fog translates as (- Constant FOG; -).

Use fog translates as (- Constant MIST; -). [ERROR PM_UODuplicate]
