The Pier is a room.

Understand the lit property as describing a thing when the tide is out. [ERROR PM_BadVisibilityWhen]
