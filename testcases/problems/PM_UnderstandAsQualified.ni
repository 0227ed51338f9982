The Pier is a room. The gate is a thing.

Understand "gap" as the lit gate. [ERROR PM_UnderstandAsQualified]
