Chapter 6 - Deprecated or private phrases - Unindexed

Section 1 - Spatial modelling - Unindexed

[As in Inform, a player who is on something is in nothing, and so counts as riding when someone goes with no vehicle.]
To decide which object is the player-container:
	let the seat be the holder of the player;
	if the seat is a room or the seat is a container, decide on the seat;
	decide on nothing.

To decide which object is the component parts core of (X - an object): (- CoreOf({X}) -).
To decide which object is the common ancestor of (O - an object) with (P - an object): (- CommonAncestor({O}, {P}) -).
To decide which object is the not-counting-parts holder of (O - an object): (- CoreOfParentOfCoreOf({O}) -).
To decide which object is the visibility-holder of (O - object): (- VisibilityParent({O}) -).
To calculate visibility ceiling at low level: (- FindVisibilityLevels(); -).
To decide which object is the touchability ceiling of (O - object): (- TouchabilityCeiling({O}) -).
To decide which number is the visibility ceiling count calculated: (- visibility_levels -).
To decide which object is the visibility ceiling calculated: (- visibility_ceiling -).

[Phrases that only the library uses are hyphenated, so that no story's wording collides with them.]

To decide whether (O - an object) is-filled-to-capacity: (- IsFilledToCapacity({O}) -).
To decide whether (O - an object) has-noticeable-contents besides (X - an object): (- HasNoticeableContents({O}, {X}) -).

Section 2 - Room descriptions - Unindexed

To produce a room description with going spacing conventions: (- LookAfterGoing(); -).
To print the location's description: (- PrintOrRun(location, description); -).
To decide if set to sometimes abbreviated room descriptions: (- (lookmode == BRIEF_MODE) -).
To decide if set to unabbreviated room descriptions: (- (lookmode == VERBOSE_MODE) -).
To decide if set to abbreviated room descriptions: (- (lookmode == SUPERBRIEF_MODE) -).
To forget-all-mentions: (- ClearMarks(mentioned); -).

Section 3 - Action conversion - Unindexed

To convert to (AN - an action name) on (O - an object): (- return GVS_Convert({AN}, {O}, nothing); -) - in to only.
To convert to request of (X - object) to perform (AN - action name) with (Y - object) and (Z - object): (- return ConvertToRequest({X}, {AN}, {Y}, {Z}); -).
To convert to special going-with-push action: (- return ConvertToGoingWithPush(); -).

To decide whether the-action-is-in-world: (- (meta == false) -).
To decide whether the-action-is-silent: (- (keep_silent ~= false) -).
To decide whether the-noun-is-an-object: (- NounIsObject(action, AD_NOUN_KOV) -).
To decide whether the-second-noun-is-an-object: (- NounIsObject(action, AD_SECOND_KOV) -).
To decide which rulebook is the-action-stage (N - a number): (- (ActionData-->(action * AD_RECORD_SIZE + AD_CHECK + {N})) -).

Section 4 - Surreptitious violation of invariants - Unindexed

To surreptitiously move (something - object) to (something else - object): (- move {something} to {something else}; -).
To surreptitiously move (something - object) to (something else - object) during going: (- MoveDuringGoing({something}, {something else}); -).
To surreptitiously reckon darkness: (- SilentlyConsiderLight(); -).

Section 5 - Capitalised list-writing - Unindexed

To say list-writer list of marked objects: (- WriteListOfMarkedObjects(ENGLISH_BIT); -).
To say list-writer articled list of marked objects: (- WriteListOfMarkedObjects(ENGLISH_BIT + DEFART_BIT + CFIRSTART_BIT); -).

Section 6 - Printing names - Unindexed

To decide if expanding text for comparison purposes: (- (say__comp) -).

Section 7 - Command parsing - Unindexed

To decide whether the I6 parser is running multiple actions: (- (multiflag == 1) -).

Section 8 - Deprecated Inform - unindexed

To yes: (- rtrue; -) - in to decide if only.
To no: (- rfalse; -) - in to decide if only.

Section 9 - Debugging Inform - Unindexed

To ***: (- {-primitive-definition:verbose-checking} -).
To *** (T - text): (- {-primitive-definition:verbose-checking} -).
