The Pier is a room.

Liking relates one sailor to one ship. [ERROR PM_RelatedKindsUnknown]
