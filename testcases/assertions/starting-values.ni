The Vault is a room. The release number is always 3.

The fee is initially 1. The fee is 2. The fee is two.
The fine is initially 5. The fine is initially 6.
The toll is a number that varies. The toll is 7. The toll is usually 8.
The haunt is an object that varies. The haunt is usually the Vault. The haunt is nowhere.
A thing has an object called the origin. The origin is usually nowhere.

The Bank is a region. The Vault is in the Bank. The district is initially the Bank.

[In an assertion, a variable stands for the object that it starts as.]
The base is always the Vault. The bar is in the base. The description of the base is "Cold."
The prize is a thing that varies. The prize is the bar. The prize is lit.

A metal is a kind of value. The metals are tin and lead. A metal is usually lead.

When play begins:
	say "[release number] [fee] [fine] [toll] [haunt] [origin of the player] [list of metals].";
	say "[list of lit things].";
	if the location is in the district, say "In the district."
