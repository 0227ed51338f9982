package features

// The features.
const (
	// Layout and extensions
	OldHeadings Feature = iota
	UnequalHeadings
	BracketEndsText
	AnyLibraryVersion
	LaterVersions
	EmptyBlock
	StrayColon
	OtherwiseIfAfterOneLine
	OtherwiseOfBlock
	ThenAndRepeatedly
	Respellings

	// Assertions
	ImpliedEitherOr
	AlternativeOverEitherOr
	IndefiniteMakesOne
	PartOfRoom
	InTwoRooms
	ChosenRouteFinding
	NotNeverShort
	KindNamedLikeThing
	ReservedKindNames
	RestartedVariable
	RestartedExtensionVariable
	IgnoredAdjectives
	PlayerAsObject
	SuperfluousCalled
	CalledAfterPlace
	InitiallyAdjective
	KindsOfDirection
	NewerNames
	NotationOverReal
	AlwaysVariable
	VariableThatVaries
	AnyObjectAsValue
	PropertyDeclarations
	InitiallyCarried
	CountedDefinition
	ValuesWithOr
	OtherSideProperty

	// Declarations
	PartialTableReplacement
	MixedColumn
	AmendedDefiningTable
	ValueBesideTable
	OneToEachOther
	CalledOnRight
	ConjugatedPreposition
	OwnMeaningVerbs
	ActionWithoutNouns
	ActionWithoutTo
	ActionOnKind
	RepeatedAction
	StorageKinds
	BareParticiple
	TwoPlurals
	NowhereInTable
	KindAmongValues
	OldUserStyles

	// Understanding
	SlashedCommand
	OptionalTopic
	CommandTakeover
	RelationInToken
	AnyTokensLast
	UnderstandDuringAction
	UnderstandVerb
	SomethingHeld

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
	NegatedKindOfAction
	AdjectiveAfterActor
	PartOfKindName
	ItInAction
	LooseGoing
	LateSubstitute
	TopicAsText
	TextForTopic
	TopicForText
	TriedWithoutNoun
	InNarrowsNoun
	SomethingInScopeRule
	ExactInnerTokens
	FreshAnswers
	CountedAttempts
	PastOfTemporaries
	CalledInScene
	SharedVariableAnywhere
	ProceduralRules
	RepeatedWhen
	ActivityWithFor
	FinalRule
	WhenEvent
	UndeclaredResults

	// Phrases
	AdjacentTokens
	MultiwordGrading
	UndecidableOverloads
	NowhereEntry
	UnreachableBranch
	LooseEndings
	LetAloneInBranch
	LocalOutlivesBlock
	LetOnLoopVariable
	RepeatedCase
	CalledAsKind
	NothingAsThing
	UncheckedResult
	UncheckedVariable
	UncheckedList
	VariableInList
	SayIntermediate
	TimeAsNumber
	AlternativeValues
	NotAllAsNone
	ValueAsNumber
	DeprecatedPhrases
	ScoringByDefault
	NameOverVerb
	NameOverAction
	CalledOnName
	ChangedTitle
	NowPhrase
	ChangeTo
	OldPhrases
	OldConditions
	InPlace
	HasAProperty
	ParserErrorIs
	NotAVerbError
	DecidedValue
	IndexedText
	ModalAre
	SlashedSubstitution
	CommaInSubstitution
	UnpairedSayIf
	BareProperty
	KindDescribed

	// Inform 6
	InclusionInsteadOf
	ContinuedInclusion
	HeapPatches
	OldRuntime
	RenamedInform6
	RulebookArray
	ClassText
	TemplateText
	TestingCommands
	UnclosedConditional
	SemicolonsInFor
	GlobalArray
	IndirectCall
	TouchTestArguments
	AllAsHundred
	PromptByNumber
	ChosenRowLocals
	NumberedMessage
	PointerTo
	RenamedDirectives
	OldCounters
	PhraseBraces
	TextAsString
	BeforeTheLibrary
	OldTranslations

	count
)

var table = [count]Entry{
	OldHeadings:             {Of6M62, "`in place of Section SR4/10 - Grammar` and the library's other old headings, found by title", "today's heading"},
	UnequalHeadings:         {Of6M62, "a heading in place of one of another rank", ""},
	BracketEndsText:         {Of6M62, "a text that ends with `]\"`, as the end of a sentence", "a full stop"},
	AnyLibraryVersion:       {Legacy, "a version number asked of the Standard Rules", "no version number"},
	LaterVersions:           {Of6M62, "`Include version 9 of`, which any later version satisfies as well", "no version number"},
	EmptyBlock:              {Of6M62, "a colon with no block beneath it", ""},
	StrayColon:              {Legacy, "a second colon after the first, or a colon on a line of its own", ""},
	OtherwiseIfAfterOneLine: {Of6M62, "`otherwise if` after a one-line `if`", ""},
	OtherwiseOfBlock:        {Legacy, "`otherwise;` just after a one-line `if`, which belongs to the `begin` block around both", "a block for the one-line `if`"},
	ThenAndRepeatedly:       {Legacy, "`if C then P`, `while C repeatedly P`, `while C, P`", "a comma, or a block"},
	Respellings:             {Legacy, "renamed rules, kinds and spellings: `publically-named`, `player-character`, `table-column`, `mapping-north`, `tieing`, the old examine rules", "the new names"},

	ImpliedEitherOr:            {Legacy, "`K is usually P`, with no `K can be P`", ""},
	AlternativeOverEitherOr:    {Legacy, "`K can be calm, male or lost`, where an alternative is also an either/or property", ""},
	IndefiniteMakesOne:         {Legacy, "`A chair is in the Hall`, for one chair", ""},
	PartOfRoom:                 {Legacy, "a part of a room, which is in it", ""},
	InTwoRooms:                 {Legacy, "a thing in two rooms, which starts in the first", ""},
	ChosenRouteFinding:         {Of6M62, "`Use fast route-finding` and `Use slow route-finding`, which choose among equally short routes; today the machine decides", ""},
	NotNeverShort:              {Of6M62, "`which is not in`, as a negative even where some name has \"not\" in it", ""},
	KindNamedLikeThing:         {Of6M62, "a kind called by part of an earlier thing's name", ""},
	ReservedKindNames:          {Of6M62, "a kind called \"condition\", \"phrase\" or \"storage\"", ""},
	RestartedVariable:          {Of6M62, "a second starting value for a variable of the library's", ""},
	RestartedExtensionVariable: {Legacy, "a story's own starting value for a variable to which an extension gave one", ""},
	IgnoredAdjectives:          {Of6M62, "adjectives in `An open door can be ...`, `The P of an open door is ...` and `Definition: an open door is ...`, which are ignored", ""},
	PlayerAsObject:             {Of6M62, "`the player` for the first player, in `The player can be ...`, in Understand and in a table", ""},
	SuperfluousCalled:          {Of6M62, "`has a colour called colour`", ""},
	CalledAfterPlace:           {Of6M62, "`There is a lamp in the Hall called X`, which names the lamp", "`A lamp called X is in the Hall`"},
	InitiallyAdjective:         {Of6M62, "an adjective that begins with \"initially\"", ""},
	KindsOfDirection:           {Of6M62, "a kind of direction", ""},
	NewerNames:                 {Legacy, "a name that the library has since taken, such as \"pi\", \"verb\" or \"response\", which is then the author's", "`e-value` for a temporary `e`; the rest is reported"},
	NotationOverReal:           {Legacy, "a value such as `1.50` in an author's notation, which is now a real number", ""},
	VariableThatVaries:         {Of6M62, "`a number variable that varies`", "`a number that varies`"},
	AnyObjectAsValue:           {Legacy, "an object of the wrong kind as a property's first value, such as an opposite that is no direction", ""},
	AlwaysVariable:             {Legacy, "`is always` for the first value of a variable", ""},
	PropertyDeclarations:       {Legacy, "`has a property called`, `has a number that varies called`", "`has a K called`"},
	InitiallyCarried:           {Legacy, "`is initially carried`", "`is carried by the player`"},
	CountedDefinition:          {Legacy, "`Three Ks are defined by`", "`Some Ks are defined by`"},
	ValuesWithOr:               {Legacy, "`The sizes are small, middling or large`; `A size is small or large`", "`and`"},
	OtherSideProperty:          {Of6M62, "`other side` as a property that is asserted or changed", "`leading-through destination`"},

	PartialTableReplacement: {Of6M62, "a table that replaces another without all of its columns", ""},
	MixedColumn:             {Legacy, "one column name for different kinds of object in two tables", ""},
	AmendedDefiningTable:    {Of6M62, "amending a table that defines things", ""},
	ValueBesideTable:        {Of6M62, "a further value of a kind that a table defines", ""},
	OneToEachOther:          {Of6M62, "`relates one K to each other`", ""},
	CalledOnRight:           {Legacy, "`relates one K to one L (called X)`", ""},
	ConjugatedPreposition:   {Of6M62, "parts in brackets for a verb that begins with \"be\"", ""},
	OwnMeaningVerbs:         {Legacy, "an author's own verb \"to mean\" or \"to imply\"", ""},
	ActionWithoutNouns:      {Of6M62, "an action that does not say what it applies to", ""},
	ActionWithoutTo:         {Legacy, "an action named without its last `to`", ""},
	ActionOnKind:            {Legacy, "`applying to one container`, which means one thing", ""},
	RepeatedAction:          {Legacy, "an action declared twice, where the later declaration governs", "one declaration, if the two are alike"},
	StorageKinds:            {Of6M62, "the kinds of kind `pointer value` and `word value`", ""},
	BareParticiple:          {Legacy, "a past participle without `with`", "`with past participle`"},
	TwoPlurals:              {Legacy, "a verb with two `they` parts", "`it` for the second"},
	NowhereInTable:          {Legacy, "`nowhere` as an entry", "`nothing`"},
	KindAmongValues:         {Legacy, "a kind's name among the values of a column", "`--`"},
	OldUserStyles:           {Legacy, "the old columns and named colours in the Table of User Styles", "today's columns, and web colours"},

	SlashedCommand:         {Of6M62, "a slash in a command's first word", ""},
	OptionalTopic:          {Of6M62, "a topic whose every word is optional, such as `\"all/--\"`", ""},
	CommandTakeover:        {Legacy, "a synonym made of a command that the library has since taken", ""},
	RelationInToken:        {Of6M62, "a relationship in a grammar token", ""},
	AnyTokensLast:          {Legacy, "`[any seen thing]` is tried after `[something]`, in commands that are otherwise alike", "the same words, with today's meaning"},
	UnderstandDuringAction: {Of6M62, "`Understand ... when` an action", ""},
	UnderstandVerb:         {Legacy, "`Understand the verb`; `Understand the command ... when`", "`the command`, with no condition"},
	SomethingHeld:          {Legacy, "`[something held]`", "`[something preferably held]`, and `one carried thing`"},

	LooseRuleName:          {Of6M62, "a rule's name with no \"the\", or with punctuation in it", ""},
	SharedRuleName:         {Of6M62, "two rules with one name, which both run", ""},
	DefiniteRule:           {Of6M62, "`The every turn rule:`", ""},
	RuleInRoom:             {Of6M62, "`Every turn in R`", ""},
	UnplacedListing:        {Of6M62, "a rule listed before another, in no named rulebook", ""},
	MismatchedListing:      {Of6M62, "a rule listed in a rulebook of another kind", ""},
	GeneralCheckRules:      {Legacy, "check, carry out and report rules about several actions", ""},
	ForeignOutcome:         {Of6M62, "an outcome of another rulebook than the rule's own", ""},
	RepeatedNouns:          {Of6M62, "`taking X or pushing X`", "`taking or pushing X`"},
	MixedActions:           {Of6M62, "`looking or taking X`", ""},
	NegatedKindOfAction:    {Legacy, "`Before not` a kind of action", "`Before doing something other than`"},
	AdjectiveAfterActor:    {Legacy, "`Report the dog sleepy trying barking`, with the adjective last", ""},
	PartOfKindName:         {Legacy, "`taking a piece`, for a chess piece", ""},
	ItInAction:             {Of6M62, "`Instead of putting it on`", ""},
	LooseGoing:             {Legacy, "going from, to, through, by or with something of any kind", ""},
	LateSubstitute:         {Of6M62, "a rule that substitutes for one defined before it", "`is listed instead of`, if there is no condition"},
	TopicAsText:            {Legacy, "`setting the dial to some text`", ""},
	TextForTopic:           {Legacy, "`the topic understood includes` an entry that is a text", "a phrase that compares the words"},
	TopicForText:           {Legacy, "`try asking P about the topic entry`, which asks about its first wording", ""},
	TriedWithoutNoun:       {Legacy, "`try taking`, which leaves the noun to be supplied; `try asking P about`, which keeps the topic", ""},
	InNarrowsNoun:          {Of6M62, "`taking something in the box`, about a thing that is in the box", ""},
	SomethingInScopeRule:   {Legacy, "`while giving something to`, in a rule for deciding the scope, which holds before there is a noun", "`while giving to`"},
	ExactInnerTokens:       {Of6M62, "[something] and [someone] keep their meanings inside a new token or a topic", "the same words, with today's meaning"},
	FreshAnswers:           {Of6M62, "the rules for after reading a command see the answer to a question", "the same words, with today's meaning"},
	CountedAttempts:        {Of6M62, "`we have Xed twice`, which counts attempts", "the same words, with today's meaning"},
	PastOfTemporaries:      {Of6M62, "`the noun`, or `(called ...)`, in the past tense", ""},
	CalledInScene:          {Of6M62, "`(called ...)` where a scene begins or ends", ""},
	SharedVariableAnywhere: {Of6M62, "an action's variable outside a rule", ""},
	ProceduralRules:        {Legacy, "procedural rules", "listing sentences, where those can say the same"},
	RepeatedWhen:           {Legacy, "`when when C`, `when C and when D`", "one `when`"},
	ActivityWithFor:        {Legacy, "`the pleading for activity`, of one declared with `for something`", "`the pleading activity`"},
	FinalRule:              {Legacy, "`The final ... rule:`", "`The last`"},
	WhenEvent:              {Legacy, "`When the clock chimes:`", "`At the time when`"},
	UndeclaredResults:      {Legacy, "results from a rulebook that declares none; `rule fails with result`", ""},

	AdjacentTokens:       {Of6M62, "two tokens side by side", ""},
	MultiwordGrading:     {Of6M62, "a graded adjective of several words", ""},
	UndecidableOverloads: {Legacy, "phrases with different numbers of values that only play can tell apart", ""},
	NowhereEntry:         {Legacy, "`nowhere` as an entry of a table", ""},
	UnreachableBranch:    {Legacy, "`[otherwise]` twice in one `[if ...]`", ""},
	LooseEndings:         {Of6M62, "`decide yes` in a phrase that decides nothing; `stop` in one that decides", ""},
	LetAloneInBranch:     {Of6M62, "a branch that holds only a `let`", ""},
	LocalOutlivesBlock:   {Legacy, "a temporary name used after its block", ""},
	LetOnLoopVariable:    {Of6M62, "`let` on a loop's variable", ""},
	RepeatedCase:         {Of6M62, "a repeated case", ""},
	CalledAsKind:         {Of6M62, "`(called ...)` with the name of a kind of value", ""},
	NothingAsThing:       {Of6M62, "`nothing` given for a thing", ""},
	UncheckedResult:      {Legacy, "`decide on` an object of another kind than the phrase promises, or on nothing", ""},
	UncheckedVariable:    {Legacy, "a variable for one kind of object, set in play to another", ""},
	UncheckedList:        {Of6M62, "a list given where one of a narrower kind is needed", ""},
	VariableInList:       {Legacy, "a variable in a written list, as in `{X}`", ""},
	SayIntermediate:      {Of6M62, "saying a product of units that has no kind", ""},
	TimeAsNumber:         {Legacy, "a time compared with a number", ""},
	AlternativeValues:    {Legacy, "`if X is A or B`", ""},
	NotAllAsNone:         {Legacy, "`now X does not love all Ks`, which leaves it loving none", ""},
	ValueAsNumber:        {Of6M62, "a named value compared with a written number, or set to one", ""},
	DeprecatedPhrases:    {Of6M62, "a deprecated phrase, despite `Use no deprecated features`", ""},
	ScoringByDefault:     {Legacy, "scoring without `Use scoring.`", "`Use scoring.`"},
	NameOverVerb:         {Legacy, "a substitution such as `[switch]` for a thing, a variable or a say phrase, where that is now a verb", ""},
	NameOverAction:       {Legacy, "a name such as `drinking fountain`, said or given to `let`, where that is now an action", ""},
	CalledOnName:         {Of6M62, "`(called ...)` after the name of one thing", ""},
	ChangedTitle:         {Of6M62, "`now the story title is ...`, and likewise the author, headline and release number", ""},
	NowPhrase:            {Of6M62, "an author's phrase that begins with `now`", "`henceforth`"},
	ChangeTo:             {Legacy, "`change X to Y`", "`now X is Y`"},
	OldPhrases:           {Legacy, "`consider`, `award N points`, `increment V by N`, `delete` an entry, `end the game ...`, `resume the game`", "today's phrases"},
	OldConditions:        {Legacy, "`it is before T`, `using the O option`", "today's conditions"},
	InPlace:              {Of6M62, "`if in R`", "a test of the location, to suit the kind of R"},
	HasAProperty:         {Legacy, "`O has a P`, as a condition", "`provides the property`"},
	ParserErrorIs:        {Legacy, "`parser error is E`", "`the latest parser error is the E error`"},
	NotAVerbError:        {Of6M62, "`is not a verb I recognise error`, where \"not\" begins the error's name", "`is the not a verb I recognise error`"},
	DecidedValue:         {Legacy, "`To decide which value is`, for a phrase written in Inform 6", "`which number`"},
	IndexedText:          {Legacy, "indexed text, whose substitutions are fixed when it is stored", "`the substituted form of`"},
	ModalAre:             {Of6M62, "`[might are]`", "`[might be]`"},
	SlashedSubstitution:  {Legacy, "`[is/are ...]` and other slashed substitutions", "`[is-are ...]`"},
	CommaInSubstitution:  {Legacy, "`[A, B]`", "`[A][B]`"},
	UnpairedSayIf:        {Legacy, "`[if ...]` inside another, which ends the first; a stray `[otherwise]` or `[end if]`", ""},
	BareProperty:         {Legacy, "`[the P]` after `if the noun is ...`; `[the other side]`", "`[the P of the noun]`"},
	KindDescribed:        {Legacy, "`the person described`", "`the item described`"},

	InclusionInsteadOf:  {Of6M62, "`Include (- ... -) instead of \"Part\" in \"X.i6t\"`, which replaces what it defines", "`replacing \"Name\"`, for one routine"},
	ContinuedInclusion:  {Legacy, "a routine that goes on from one inclusion into the next", "one inclusion"},
	HeapPatches:         {Of6M62, "a patch to `Flex.i6t`, the old store of memory, which nib does not need", "nothing"},
	OldRuntime:          {Of6M62, "names from the old run-time", ""},
	RenamedInform6:      {Of6M62, "`BlkFree`, `Blk_Heap`, `IT_GetBlob`, `Rel_Record_0` and the like", "today's names"},
	RulebookArray:       {Of6M62, "reading `rulebooks_array`", ""},
	ClassText:           {Of6M62, "`K::plural`, the plural of a class as a string", ""},
	TemplateText:        {Of6M62, "commentary from `@p` to `@c`, and commands such as `{-call:...}`, in an inclusion", "no commentary"},
	TestingCommands:     {Of6M62, "`{-testing-command:tree}`, in a story's own grammar for the testing commands", ""},
	UnclosedConditional: {Of6M62, "an `#Ifdef` that is still open at the end of its routine", "an `#Endif` there"},
	SemicolonsInFor:     {Of6M62, "`for (a; b; c)`", "`for (a: b: c)`"},
	GlobalArray:         {Of6M62, "`Global name --> 10`", "`Array`"},
	IndirectCall:        {Of6M62, "`indirect(F)`", "`F()`"},
	TouchTestArguments:  {Legacy, "`ObjectIsUntouchable` with four arguments, or with no person", "its three of today"},
	AllAsHundred:        {Of6M62, "`indef_wanted == 100`, for ALL", "`INDEF_ALL_WANTED`"},
	PromptByNumber:      {Of6M62, "`Global_Vars-->1`, where the command prompt was kept", "`CommandPromptText()`"},
	ChosenRowLocals:     {Of6M62, "`{-require-ctvs}`, with `ct_0` and `ct_1`", "`{-my:ct_0}`, `{-my:ct_1}`"},
	NumberedMessage:     {Of6M62, "`issue library message ...`, `L__M(##Take, 5)`, `GL__M`", "the response that took its place"},
	PointerTo:           {Legacy, "`{-pointer-to:X}`", "`{-by-reference:X}`"},
	RenamedDirectives:   {Of6M62, "`{-list-together}`, `{-bind-variable:D}`, `{-default-value-for:K}`, `R_{-printing-routine:K}` and the like", "today's directives"},
	OldCounters:         {Legacy, "`{-allocate-storage:X}`, `{-advance-counter:X}`, `{-push-ctvs}` for a counter", "`{-counter-makes-array:X}`, `{-counter:X}{-counter-up:X}`, `{-my:1}`"},
	PhraseBraces:        {Legacy, "`{ph} }`, where the compiler opened a brace before a phrase given as a token, and closed it after the definition", "both braces"},
	TextAsString:        {Legacy, "`print (string)` of a text, such as `Story`, `deadflag` or a phrase's token; `deadflag ofclass String`", "`print (TEXT_TY_Say)`"},
	BeforeTheLibrary:    {Legacy, "`Include (- ... -) before the library`", "no place"},
	OldTranslations:     {Legacy, "`corresponds to routine`, `translates into Inform as`, `The I6 library object name of`", "`translates into Inter as`"},
}
