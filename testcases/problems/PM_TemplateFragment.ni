[TEST --dialect legacy]

The Pier is a room.

Include (- {-call:Tides::compile} -). [ERROR PM_TemplateFragment]
