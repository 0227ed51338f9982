The Pier is a room.

To hail (P - a sailor): say "Ahoy." [ERROR PM_BadTypeIndication]
