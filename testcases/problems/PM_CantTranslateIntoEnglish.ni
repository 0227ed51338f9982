The Pier is a room.

The Pier translates into English as the Jetty. [ERROR PM_CantTranslateIntoEnglish]
