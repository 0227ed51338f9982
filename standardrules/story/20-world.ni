Chapter 4 - The Model World

Section 1 - Ending the story

To end the story: (- EndStory(0, false); -).
To end the story finally: (- EndStory(0, true); -).
To end the story saying (finale - text): (- EndStory({-by-reference:finale}, false); -).
To end the story finally saying (finale - text): (- EndStory({-by-reference:finale}, true); -).
To decide whether the story has ended: (- (deadflag ~= 0) -).
To decide whether the story has ended finally: (- (story_complete) -).
To decide whether the story has not ended: (- (deadflag == 0) -).
To decide whether the story has not ended finally: (- (story_complete == false) -).
To resume the story: (- resurrect_please = true; -).

Section 2 - Times of day

To decide which number is the minutes part of (t - time): (- ({t} % ONE_HOUR) -).
To decide which number is the hours part of (t - time): (- ({t} / ONE_HOUR) -).
To decide if (t - time) is before (t2 - time): (- (SinceDaybreak({t}) < SinceDaybreak({t2})) -).
To decide if (t - time) is after (t2 - time): (- (SinceDaybreak({t}) > SinceDaybreak({t2})) -).
To decide which time is (t - time) before (t2 - time): (- ClockTime({t2} - {t}) -).
To decide which time is (t - time) after (t2 - time): (- ClockTime({t2} + {t}) -).

Section 3 - Durations

To decide which time is (n - number) minutes: (- ({n} % TWENTY_FOUR_HOURS) -).
To decide which time is (n - number) hours: (- (({n} * ONE_HOUR) % TWENTY_FOUR_HOURS) -).

Section 4 - Timed events

To (R - rule) in (t - number) turn/turns from now: (- SetTimedEvent({-mark-event-used:R}, {t} + 1, false); -).
To (R - rule) at (t - time): (- SetTimedEvent({-mark-event-used:R}, {t}, true); -).
To (R - rule) in (t - time) from now: (- SetTimedEvent({-mark-event-used:R}, ClockTime(the_time + {t}), true); -).

Section 5 - Scenes

To decide if (sc - scene) has happened: (- (scene_endings-->({sc} - 1) ~= 0) -).
To decide if (sc - scene) has not happened: (- (scene_endings-->({sc} - 1) == 0) -).
To decide if (sc - scene) has ended: (- SceneHasEnded({sc}) -).
To decide if (sc - scene) has not ended: (- (SceneHasEnded({sc}) == false) -).

Section 6 - Timing of scenes

To decide which time is the time since (sc - scene) began: (- SceneUtility({sc}, SINCE_SCENE_BEGAN) -).
To decide which time is the time when (sc - scene) began: (- SceneUtility({sc}, WHEN_SCENE_BEGAN) -).
To decide which time is the time since (sc - scene) ended: (- SceneUtility({sc}, SINCE_SCENE_ENDED) -).
To decide which time is the time when (sc - scene) ended: (- SceneUtility({sc}, WHEN_SCENE_ENDED) -).

Section 7 - Player's identity and location

To decide whether in darkness: (- (location == thedark) -).

Section 8 - Moving and removing things

To move (something - object) to (something else - object), without printing a room description or printing an abbreviated room description:
	(- MoveObject({something}, {something else}, {phrase options}); -).
To remove (something - object) from play (deprecated): (- RemoveFromPlay({something}); -).
To move (O - object) backdrop to all (D - description of objects): (- MoveBackdrop({O}, {D}); -).
To update backdrop positions: (- MoveFloatingObjects(); -).

Section 9 - The map

To decide which room is location of (O - object): (- LocationOf({O}) -).
To decide which room is room (D - direction) from/of (R1 - room): (- MapConnection({R1}, {D}) -).
To decide which door is door (D - direction) from/of (R1 - room): (- DoorFrom({R1}, {D}) -).
To decide which object is the other side of (D - door): (- OtherSideOfDoor({D}, real_location) -).
To decide which object is the other side of (D - door) from (R1 - room): (- OtherSideOfDoor({D}, {R1}) -).
To decide which object is the direction of (D - door) from (R1 - room): (- DirectionDoorLeadsIn({D}, {R1}) -).
To decide which object is room-or-door (D - direction) from/of (R1 - room): (- RoomOrDoorFrom({R1}, {D}) -).
To change (D - direction) exit of (R1 - room) to (R2 - room): (- AssertMapConnection({R1}, {D}, {R2}); -).
To change (D - direction) exit of (R1 - room) to nothing/nowhere: (- AssertMapConnection({R1}, {D}, nothing); -).
To decide which room is the front side of (D - object): (- FrontSideOfDoor({D}) -).
To decide which room is the back side of (D - object): (- BackSideOfDoor({D}) -).

Section 10 - Route-finding

To decide which object is best route from (R1 - object) to (R2 - object), using doors or using even locked doors:
	(- MapRouteTo({R1}, {R2}, 0, {phrase options}) -).
To decide which number is number of moves from (R1 - object) to (R2 - object), using doors or using even locked doors:
	(- MapRouteTo({R1}, {R2}, 0, {phrase options}, true) -).
To decide which object is best route from (R1 - object) to (R2 - object) through (RS - description of objects), using doors or using even locked doors:
	(- MapRouteTo({R1}, {R2}, {RS}, {phrase options}) -).
To decide which number is number of moves from (R1 - object) to (R2 - object) through (RS - description of objects), using doors or using even locked doors:
	(- MapRouteTo({R1}, {R2}, {RS}, {phrase options}, true) -).

Section 11 - The object tree

To decide which object is holder of (something - object): (- HolderOf({something}) -).
To decide which object is next thing held after (something - object): (- NextThingHeld({something}) -).
To decide which object is first thing held by (something - object): (- FirstThingHeld({something}) -).
