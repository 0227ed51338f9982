The Shed is a room. The rake is a thing in the Shed. The trunk is a container in the Shed. The cart is a vehicle in the Shed.
Holding up relates one container to one thing. The verb to prop means the holding up relation. The trunk props the rake.
The fate rules are a rulebook. The fate rules have outcomes doom and luck.
Tidying for something is an activity.

Table of Words
topic
"rake"

To gamble: doom. [ERROR PM_MisplacedRulebookOutcome2]
To rename: now the story title is "Other". [ERROR PM_CantChangeConstants]
To point: if the rake (called the tool) is lit, say "Lit." [ERROR PM_SpecificCalling]
To dim: say the lit of the rake. [ERROR PM_EitherOrAsValue]
To tidy: carry out the tidying for activity with the rake. [ERROR PM_ActivityWithFor]
To recite: choose row 1 in the Table of Words; say the topic entry. [ERROR PM_AllSayInvsFailed]
To swap: let N be 1; let N be the rake. [ERROR PM_ChangeToWrongValue]
To find: say the vehicle that relates to the rake by the holding up relation. [ERROR PM_NameOfKindMismatch]
To count: say "[a list of truth states]". [ERROR PM_SayAList]
