The Pier is a room.

Pricing relates various things to one number. Understand "[something related by pricing]" as a door. [ERROR PM_GrammarValueRelation]
