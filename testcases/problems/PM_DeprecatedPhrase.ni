Use no deprecated features.

The Pier is a room. The oar is in the Pier.

Every turn: remove the oar from play. [ERROR PM_DeprecatedPhrase]
