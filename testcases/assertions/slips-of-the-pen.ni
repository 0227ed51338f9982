The Loft is a room. Nan is a woman in the Loft.

The Stair that is below the Loft. [WARNING PM_StrayName]

To doze is a verb. Liking relates one verb to one person. The verb to suit means the liking relation. The the verb doze suits Nan.

Instead of waiting when Nan can See the player: say "[list of rooms]; [if the verb doze suits Nan]suited[end if]."

Test me with "z / test other".
