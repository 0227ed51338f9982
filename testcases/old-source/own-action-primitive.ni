[TEST --dialect 6M62]

The Loft is a room. The Cellar is below the Loft.

Include (-
[ ActionPrimitive  record outcome;
	record = FindAction(action);
	MStack_CreateRBVars(ACTION_PROCESSING_RB);
	if (ActionData-->(record + AD_VARIABLES_CREATOR))
		Mstack_Create_Frame(ActionData-->(record + AD_VARIABLES_CREATOR), ActionData-->(record + AD_VARIABLES_ID));
	if (ActionVariablesNotTypeSafe() == false) {
		FollowRulebook(SETTING_ACTION_VARIABLES_RB);
		FollowRulebook(ACTION_PROCESSING_RB);
		outcome = RulebookSucceeded();
		if (outcome) UpdateActionBitmap();
		else print "(That failed.)^";
	}
	if (ActionData-->(record + AD_VARIABLES_CREATOR))
		Mstack_Destroy_Frame(ActionData-->(record + AD_VARIABLES_CREATOR), ActionData-->(record + AD_VARIABLES_ID));
	MStack_DestroyRBVars(ACTION_PROCESSING_RB);
	return outcome;
];
-) instead of "Action Primitive" in "Actions.i6t".

Report going: say "From [the room gone from][if we have jumped], after a jump[end if]."

Test me with "d / jump / u / n".
