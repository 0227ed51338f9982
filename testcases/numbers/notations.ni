The Hall is a room.
A mass is a kind of value. 10kg specifies a mass. 1 tonne (singular) or 2 tonnes (plural) specifies a mass scaled up by 1000.
A warmth is a kind of value. 1.0 kelvin specifies a warmth. 1.0 celsius (in celsius) specifies a warmth offset by 273.0 kelvin.
A fare is a kind of value. $4.99 specifies a fare with parts dollars and cents (optional, preamble optional).
A score line is a kind of value. 9-99 specifies a score line with parts home and away (without leading zeros).
A length is a kind of value. 25m specifies a length. An area is a kind of value. 40 sq m specifies an area. A length times a length specifies an area.
A span is a kind of value. 1 yard specifies a span scaled at 100.

Heating is an action applying to one warmth. Understand "heat [warmth]" as heating. Carry out heating: say "[warmth understood]."
Paying is an action applying to one fare. Understand "pay [fare]" as paying. Carry out paying: say "[fare understood]."
Loading is an action applying to one mass. Understand "load [mass]" as loading. Carry out loading: say "[mass understood]."
Measuring is an action applying to one area. Understand "measure [area]" as measuring. Carry out measuring: say "[area understood]."

When play begins:
	say "[2 tonnes + 500kg]; [1000kg]; [999kg].";
	say "[20.0 celsius]; [300.0 kelvin in celsius].";
	say "[$3 + $0.05]; [cents part of $4.25]; [fare with dollars part 2 cents part 7].";
	say "[3-4]; [away part of 3-14].";
	say "[3m * 4m]; [12 sq m / 4m]; [square root of 49 sq m]; [12m / 4m].";
	say "[1.5 yard * 2]; [1 yard / 4]; [1.25 yard to the nearest 0.5 yard].";
	say "[remainder after dividing 7m by 4m]; [a random mass between 5kg and 5kg].";
	say "[2.5 * 2]; [7 / 2.0]; [3.7 to the nearest whole number].".

Test me with "heat 10 celsius / heat 5.5 kelvin / pay $2 / pay $2.50 / load 3 tonnes / load 12kg / measure 4 sq m".
