"La Jetée" by Nib Tests (in French) [ERROR PM_LanguageUnsupported]

The Pier is a room.
