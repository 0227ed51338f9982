package features

// The features.
const (
	// Layout and extensions
	OldHeadings Feature = iota
	UnequalHeadings
	BracketEndsText
	AnyLibraryVersion
	EmptyBlock
	OtherwiseIfAfterOneLine
	ThenAndRepeatedly

	// Assertions
	ImpliedEitherOr
	IndefiniteMakesOne
	PartOfRoom
	InTwoRooms
	KindNamedLikeThing
	ReservedKindNames
	RestartedVariable
	IgnoredAdjectives
	PlayerAsObject
	SuperfluousCalled
	NewerNames

	// Declarations
	PartialTableReplacement
	AmendedDefiningTable
	OneToEachOther
	ConjugatedPreposition
	OwnMeaningVerbs
	ActionWithoutNouns
	ActionWithoutTo
	ActionOnKind

	// Understanding
	SlashedCommand
	CommandTakeover
	RelationInToken
	UnderstandDuringAction

	// Rules and actions
	LooseRuleName
	SharedRuleName
	DefiniteRule
	RuleInRoom
	UnplacedListing
	MismatchedListing
	GeneralCheckRules
	ForeignOutcome
	RepeatedNouns
	MixedActions
	ItInAction
	LooseGoing
	CountedAttempts
	PastOfTemporaries
	CalledInScene
	SharedVariableAnywhere

	// Phrases
	AdjacentTokens
	MultiwordGrading
	UndecidableOverloads
	LooseEndings
	LetAloneInBranch
	LocalOutlivesBlock
	LetOnLoopVariable
	RepeatedCase
	CalledAsKind
	NothingAsThing
	UncheckedList
	SayIntermediate
	TimeAsNumber
	DeprecatedPhrases
	ScoringByDefault

	// Inform 6
	InclusionInsteadOf
	OldRuntime

	count
)

var table = [count]Entry{
	OldHeadings:             {Of6M62, "`in place of Section SR4/10 - Grammar` and the library's other old headings, found by title", "today's heading"},
	UnequalHeadings:         {Of6M62, "a heading in place of one of another rank", ""},
	BracketEndsText:         {Of6M62, "a text that ends with `]\"`, as the end of a sentence", "a full stop"},
	AnyLibraryVersion:       {Legacy, "a version number asked of the Standard Rules", "no version number"},
	EmptyBlock:              {Of6M62, "a colon with no block beneath it", ""},
	OtherwiseIfAfterOneLine: {Of6M62, "`otherwise if` after a one-line `if`", ""},
	ThenAndRepeatedly:       {Legacy, "`if C then P`, `while C repeatedly P`, `while C, P`", "a comma, or a block"},

	ImpliedEitherOr:    {Legacy, "`K is usually P`, with no `K can be P`", ""},
	IndefiniteMakesOne: {Legacy, "`A chair is in the Hall`, for one chair", ""},
	PartOfRoom:         {Legacy, "a part of a room, which is in it", ""},
	InTwoRooms:         {Legacy, "a thing in two rooms, which starts in the first", ""},
	KindNamedLikeThing: {Of6M62, "a kind called by part of an earlier thing's name", ""},
	ReservedKindNames:  {Of6M62, "a kind called \"condition\", \"phrase\" or \"storage\"", ""},
	RestartedVariable:  {Of6M62, "a second starting value for a variable of the library's", ""},
	IgnoredAdjectives:  {Of6M62, "adjectives in `An open door can be ...`, `The P of an open door is ...` and `Definition: an open door is ...`, which are ignored", ""},
	PlayerAsObject:     {Of6M62, "`the player` for the first player, in `The player can be ...`, in Understand and in a table", ""},
	SuperfluousCalled:  {Of6M62, "`has a colour called colour`", ""},
	NewerNames:         {Legacy, "a name that the library has since taken, such as \"pi\", \"verb\" or \"response\", which is then the author's", ""},

	PartialTableReplacement: {Of6M62, "a table that replaces another without all of its columns", ""},
	AmendedDefiningTable:    {Of6M62, "amending a table that defines things", ""},
	OneToEachOther:          {Of6M62, "`relates one K to each other`", ""},
	ConjugatedPreposition:   {Of6M62, "parts in brackets for a verb that begins with \"be\"", ""},
	OwnMeaningVerbs:         {Legacy, "an author's own verb \"to mean\" or \"to imply\"", ""},
	ActionWithoutNouns:      {Of6M62, "an action that does not say what it applies to", ""},
	ActionWithoutTo:         {Legacy, "an action named without its last `to`", ""},
	ActionOnKind:            {Legacy, "`applying to one container`, which means one thing", ""},

	SlashedCommand:         {Of6M62, "a slash in a command's first word", ""},
	CommandTakeover:        {Legacy, "a synonym made of a command that the library has since taken", ""},
	RelationInToken:        {Of6M62, "a relationship in a grammar token", ""},
	UnderstandDuringAction: {Of6M62, "`Understand ... when` an action", ""},

	LooseRuleName:          {Of6M62, "a rule's name with no \"the\", or with punctuation in it", ""},
	SharedRuleName:         {Of6M62, "two rules with one name, which both run", ""},
	DefiniteRule:           {Of6M62, "`The every turn rule:`", ""},
	RuleInRoom:             {Of6M62, "`Every turn in R`", ""},
	UnplacedListing:        {Of6M62, "a rule listed before another, in no named rulebook", ""},
	MismatchedListing:      {Of6M62, "a rule listed in a rulebook of another kind", ""},
	GeneralCheckRules:      {Legacy, "check, carry out and report rules about several actions", ""},
	ForeignOutcome:         {Of6M62, "an outcome of another rulebook than the rule's own", ""},
	RepeatedNouns:          {Of6M62, "`taking X or pushing X`", ""},
	MixedActions:           {Of6M62, "`looking or taking X`", ""},
	ItInAction:             {Of6M62, "`Instead of putting it on`", ""},
	LooseGoing:             {Legacy, "going from, to, through, by or with something of any kind", ""},
	CountedAttempts:        {Of6M62, "`we have Xed twice`, which counts attempts", ""},
	PastOfTemporaries:      {Of6M62, "`the noun`, or `(called ...)`, in the past tense", ""},
	CalledInScene:          {Of6M62, "`(called ...)` where a scene begins or ends", ""},
	SharedVariableAnywhere: {Of6M62, "an action's variable outside a rule", ""},

	AdjacentTokens:       {Of6M62, "two tokens side by side", ""},
	MultiwordGrading:     {Of6M62, "a graded adjective of several words", ""},
	UndecidableOverloads: {Legacy, "phrases with different numbers of values that only play can tell apart", ""},
	LooseEndings:         {Of6M62, "`decide yes` in a phrase that decides nothing; `stop` in one that decides", ""},
	LetAloneInBranch:     {Of6M62, "a branch that holds only a `let`", ""},
	LocalOutlivesBlock:   {Legacy, "a temporary name used after its block", ""},
	LetOnLoopVariable:    {Of6M62, "`let` on a loop's variable", ""},
	RepeatedCase:         {Of6M62, "a repeated case", ""},
	CalledAsKind:         {Of6M62, "`(called ...)` with the name of a kind of value", ""},
	NothingAsThing:       {Of6M62, "`nothing` given for a thing", ""},
	UncheckedList:        {Of6M62, "a list given where one of a narrower kind is needed", ""},
	SayIntermediate:      {Of6M62, "saying a product of units that has no kind", ""},
	TimeAsNumber:         {Legacy, "a time compared with a number", ""},
	DeprecatedPhrases:    {Of6M62, "a deprecated phrase, despite `Use no deprecated features`", ""},
	ScoringByDefault:     {Legacy, "scoring without `Use scoring.`", "`Use scoring.`"},

	InclusionInsteadOf: {Of6M62, "`Include (- ... -) instead of \"Part\" in \"X.i6t\"`, which replaces what it defines", "`replacing \"Name\"`, for one routine"},
	OldRuntime:         {Of6M62, "names from the old run-time", ""},
}
