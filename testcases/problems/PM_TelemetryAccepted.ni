The Pier is a room.

* "Why is the tide not coming in?" [ERROR PM_TelemetryAccepted]
