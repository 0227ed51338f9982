Part Eight - Withdrawn Forms

[These files are read only for an old dialect, and only this one for 6M62. A section whose heading has a condition in
brackets is used only for a story whose words meet it; see package dialects.]

Section - the enable Glulx acceleration rule (if "enable glulx acceleration rule" unless "this is the enable glulx acceleration rule")

[Acceleration is now asked for before any rule runs.]

A first for starting the virtual machine rule (this is the enable Glulx acceleration rule): make no decision.
