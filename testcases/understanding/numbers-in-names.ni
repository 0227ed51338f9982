The Bank is a room. The Vault is a room. The grille is a door. It is north of the Vault and south of the Cell.

A coupon is a kind of thing. A coupon has a number called worth. Understand the worth property as describing a coupon.
One coupon is in the Bank. The till is a container in the Bank.

The ingot is in the Vault. Understand "[number] ounces" as the ingot.

Test me with "open till wide / purloin grille / drop grille / gonear till / purloin ingot / open till wide".
