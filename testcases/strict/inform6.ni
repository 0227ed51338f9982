[TEST --strict]

The Loft is a room.

Include (- Replace Shout; -). [ERROR PM_NotPortable]

Include (- [ Shout; #Ifdef TARGET_GLULX; glk($86, 1); #Endif; ]; -). [ERROR PM_NotPortable]

Include (- [ NounDomain; ]; -). [ERROR PM_NotPortable]

Include (- Global wn; -). [ERROR PM_NotPortable]

Include (- #Ifdef NEVER_SET; Array buffer -> 4; #Endif; [ FileSkipLine; ]; -).
