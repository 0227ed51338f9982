The Shed is a room. The map of Rome is in the Shed.
A tin can is a kind of thing. The red one and the blue one are tin cans in the Shed.
A pair of boots is a kind of thing. The waders are a pair of boots in the Shed.
