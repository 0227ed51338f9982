The Pier is a room.

Test tides (internal) with 4. [ERROR PM_UnknownInternalTest]
