[TEST --dialect legacy]

The Pier is a room.

Include (- {-call:Tides::compile} -). [WARNING PM_TemplateFragment]
