The Pier is a room.

Colour is a kind of value.
A thing called the buoy is a colour. [ERROR PM_EquatesSomethingToValue]
