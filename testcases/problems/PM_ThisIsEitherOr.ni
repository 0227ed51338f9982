The Pier is a room.

A thing can be wet or dry (this is its dampness). [ERROR PM_ThisIsEitherOr]
