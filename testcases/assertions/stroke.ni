The Loft is a room | The trunk is in the Loft. | When play begins: say "[list of things in the Loft]."
