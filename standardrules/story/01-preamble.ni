Part One - Preamble

Use command line echoing translates as (- Constant ECHO_COMMANDS; -).
Use full-length room descriptions translates as (- Constant FULL_LENGTH_DESCRIPTIONS; -).
Use abbreviated room descriptions translates as (- Constant ABBREVIATED_DESCRIPTIONS; -).
Use scoring translates as (- Constant USE_SCORING = 1; -).
Use no scoring translates as (- Constant NO_SCORING; -).
Use manual pronouns translates as (- Constant MANUAL_PRONOUNS; -).
Use undo prevention translates as (- Constant PREVENT_UNDO; -).
Use VERBOSE room descriptions translates as (- Constant DEFAULT_VERBOSE_DESCRIPTIONS; -).
Use BRIEF room descriptions translates as (- Constant DEFAULT_BRIEF_DESCRIPTIONS; -).
Use SUPERBRIEF room descriptions translates as (- Constant DEFAULT_SUPERBRIEF_DESCRIPTIONS; -).
Use maximum things understood at once of at least 100 translates as (- Constant MATCH_LIST_WORDS = {N}; -).
Use maximum things understood at once of at least 100.

Part Two - The Physical World Model

Chapter 1 - Verbs and Relations

The verb to be in means the reversed containment relation.
The verb to be inside means the reversed containment relation.
The verb to be within means the reversed containment relation.
The verb to be held in means the reversed containment relation.
The verb to be held inside means the reversed containment relation.
The verb to contain means the containment relation.
The verb to be contained in means the reversed containment relation.

The verb to be on top of means the reversed support relation.
The verb to be on means the reversed support relation.
The verb to support means the support relation.
The verb to be supported on means the reversed support relation.

The verb to incorporate means the incorporation relation.
The verb to be part of means the reversed incorporation relation.
The verb to be a part of means the reversed incorporation relation.
The verb to be parts of means the reversed incorporation relation.

The verb to enclose means the enclosure relation.
The verb to carry means the carrying relation.
The verb to hold means the holding relation.
The verb to wear means the wearing relation.
The verb to be able to see means the visibility relation.
The verb to be able to touch means the touchability relation.
The verb to conceal means the concealment relation.

Definition: a thing is worn if the player wears it.
Definition: a thing is carried if the player carries it.
Definition: a thing is held if the player holds it.
Definition: a thing is visible rather than invisible if the player can see it.
Definition: a thing is touchable rather than untouchable if the player can touch it.
Definition: a thing is concealed rather than unconcealed if the holder of it conceals it.
Definition: a thing is on-stage rather than off-stage if I6 routine "OnStage" makes it so (some room encloses it).
Definition: a thing is offstage if it is off-stage.
Definition: a scene is happening if I6 condition "scene_status-->(*1-1) == 1" says so (it has begun and not yet ended).
