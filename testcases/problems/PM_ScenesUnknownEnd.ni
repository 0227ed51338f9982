The Pier is a room.

Storm is a scene. Calm is a scene. Calm begins when Storm ends badly. [ERROR PM_ScenesUnknownEnd]
