"Dairy"

The Dairy is a room. The churn is in the Dairy. A thing can be clean. A thing is usually clean.

To decide whether everything is clean: no.

[A scene's condition is read as a sentence before it is read as a phrase; any other is read as the phrase.]
Scrubbing is a scene. Scrubbing begins when everything is clean.
When Scrubbing begins: say "Spotless."
Every turn: unless everything is clean, say "Still grubby."

Test me with "wait".
