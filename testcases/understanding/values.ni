"Values"

The Booth is a room.

A fare is a kind of value. $9.99 specifies a fare with parts notes and coppers (optional, preamble optional).
A weight is a kind of value. 1kg specifies a weight scaled at 1000.

Dialling is an action applying to one number. Understand "dial [number]" as dialling.
Report dialling: say "Number [the number understood]."
Understand "a dozen" as 12.

Booking is an action applying to one time.
Understand "book [time]" or "book for [a time period]" as booking.
Report booking: say "Time [the time understood]."

Bidding is an action applying to one fare. Understand "bid [fare]" as bidding.
Report bidding: say "Fare [the fare understood]."

Weighing is an action applying to one weight. Understand "weigh [weight]" as weighing.
Report weighing: say "Weight [the weight understood]."

Test me with "dial 123456 / dial -4 / dial twenty-one / dial a dozen / dial fish / book 4:05 pm / book quarter to six / book noon / book for 2 hours 5 minutes / bid $4.50 / bid $7 / weigh 2.5kg / weigh 2".
