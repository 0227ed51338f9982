[TEST --dialect 6M62]

The Shed is a room.

Include (- [ LanguageLM n; print n; ]; -) instead of "Long Texts" in "Language.i6t". [ERROR PM_TemplateFragment]
