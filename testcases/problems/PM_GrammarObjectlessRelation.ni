The Pier is a room.

Understand "grab [something related by containment]" as taking. [ERROR PM_GrammarObjectlessRelation]
