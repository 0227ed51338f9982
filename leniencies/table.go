package leniencies

// The leniencies.
const (
	// Layout
	SpacedTable Leniency = iota
	SpacedBlocks
	RunOnPhrase
	HeadingFullStop
	OtherMajorVersion

	// Articles, capitals and brackets
	StrayArticle
	ArticleOfLocal
	DefiniteKind
	CountedSet
	SomeOf
	CapitalLetter
	CapitalInDefinition
	StrayBrackets

	// Assertions
	ShortNameReused
	NewObjectAsValue
	SeveralRelationships
	DescribedObject
	SeveralSources
	DoorByDescription
	PronounCanBe
	PronounsProperty
	UsedBeforeDeclared
	VagueAboutObject
	MisplacedInitially
	UsuallyMakesVariable
	BareRelationName
	HasForCarries
	EndingAsAdverb
	FixedButCarried
	DefiniteDeclaration
	SpecialProperty
	ActivityNameTaken
	ReservedName
	PhraseAsConstant
	LongParticiple
	DebuggingLogSubject

	// Rules and conditions
	OtherThan
	ExistenceOfValue
	AdjectiveAfterNothing
	EveryBeforeName
	AdjectiveAfterKind
	AdjectiveBehindVariable
	BareKindVariable
	NotBeforeSentence
	PluralUnderstood
	UnlikeObjects
	ForbiddenProperty
	CalledWithoutKind
	ChoiceOfTopics
	UnfinishedAction
	ValueAsNoun
	QuantifiedNoun
	ClauseAfterName
	PronounInAction
	GoingByVariable
	VariableAsActor
	ActorInCondition
	KindAsActor
	RuleBeforeAction
	CheckWithoutAction
	NowOfKind
	OwnerlessObject
	UnnamedScene
	DuringBeforeWhen
	ActivityWithoutFor
	SeveralRulesListed
	UnplacedListing
	CalledInWhile
	ComplexPastAction
	LocalInDescription
	VariableAsEvent
	LocalHidesName
	ExoticSubstitution
	PhraseInInclusion
	ReplaceDirective
	GlkFunction
	KitNameTaken

	// Understanding
	LooseTextList
	LooseMeaning
	QuantifiedToken
	PunctuatedTopic

	// Limits
	DeepBlocks
	LongCondition
	ManyLocals
	LongPhrase
	PhraseOfTokens
	SayAsAlternative
	LongTemplate
	LongWord
	LongTestCommand
	ManyNames
	LongNotation
	LargeNotation
	ManyUnits

	count
)

var table = [count]Entry{
	SpacedTable:  {"a table whose columns are set apart by spaces", "Put a tab between each two columns."},
	SpacedBlocks: {"blocks that are indented with spaces", "Indent with tabs, one for each step."},
	RunOnPhrase: {
		"a phrase that does not begin its line, in a definition with indented blocks",
		"Give it a line of its own.",
	},
	HeadingFullStop: {"a heading that ends in a full stop", "Take the full stop away."},
	OtherMajorVersion: {
		"a request for another major version of an extension than the one that it finds",
		"Ask for that version, or for none.",
	},

	StrayArticle: {"this article", "Leave it out."},
	ArticleOfLocal: {
		"a temporary name whose 'a', 'an' or 'some' comes and goes",
		"Write 'the', or no article, wherever the name is made or used.",
	},
	DefiniteKind:        {"'the' before a kind here", "Write 'a', or name the one that is meant with '(called ...)'."},
	SomeOf:              {"'some of' without 'the'", "Write 'some', or 'some of the'."},
	CountedSet:          {"'some' before a description that is used as a value", "Leave it out."},
	CapitalLetter:       {"a capital letter here, where it marks part of a name", "Write the word in lower case."},
	CapitalInDefinition: {"a substitution in lower case that was defined with a capital", "Define it in lower case."},
	StrayBrackets:       {"these brackets", "Leave them out."},

	ShortNameReused: {
		"a new adjective, value or variable whose name is a short form of an object's",
		"Give it another name, or declare it before the object.",
	},
	NewObjectAsValue: {
		"an object that is first named as a value, and takes its kind from that",
		"Say what it is in a sentence of its own.",
	},
	DescribedObject: {
		"a new name that reads as a description of something that exists, such as 'the cup in the box'",
		"Give the relationship a sentence of its own, or introduce the name with 'called'.",
	},
	SeveralRelationships: {
		"a description with several relationships",
		"Give each relationship a sentence of its own.",
	},
	SeveralSources: {
		"a list of places after one direction",
		"Give each its own direction, as in 'north of the Hall and east of the Yard'.",
	},
	DoorByDescription: {
		"a door that is placed by a description",
		"Write 'The gate is a door. It is north of the Hall.'",
	},
	PronounCanBe: {"a pronoun before 'can be'", "Write the name in its place."},
	PronounsProperty: {
		"'its', 'his', 'her' or 'their' in an assertion",
		"Write 'The description of the lamp is ...', or 'The description is ...'.",
	},
	UsedBeforeDeclared: {
		"a name that is used here before the sentence that declares it",
		"Move that sentence earlier.",
	},
	VagueAboutObject:   {"'usually', 'always' and the like about one particular thing", "Leave the word out."},
	MisplacedInitially: {"'initially' with anything but a variable", "Leave the word out."},
	UsuallyMakesVariable: {
		"a variable that is introduced with 'usually'",
		"Write 'initially', or declare it first. If a property was meant, check its name.",
	},
	BareRelationName:    {"a relation's name without 'relation' here", "Add that word."},
	FixedButCarried:     {"scenery, or something fixed in place, that a person starts out with", "Make it portable, or put it somewhere else."},
	EndingAsAdverb:      {"an ending of a scene that is called 'normally' or the like", "Give it another name."},
	HasForCarries:       {"'has' with something that is not a kind or a property", "Write 'carries'."},
	DefiniteDeclaration: {"'the' in this part of a declaration", "Write 'a'."},
	SpecialProperty:     {"an either/or property of the library's for a kind of value", "Give the property another name."},
	ActivityNameTaken:   {"an activity whose name already has a meaning", "Give it another name."},
	ReservedName:        {"a name that its own workings use", "Choose another."},
	PhraseAsConstant: {
		"a constant whose value is a named phrase",
		"Declare a variable of the phrase's kind, and give it that value.",
	},
	LongParticiple:      {"a past participle of several words", "Give only the first word."},
	DebuggingLogSubject: {"a subject for the debugging log that it does not know", "Leave the sentence out."},

	AdjectiveAfterKind:      {"an adjective after its kind", "Put it before the kind, or after 'which is'."},
	EveryBeforeName:         {"'every' and the like before the name of one object", "Leave the word out."},
	AdjectiveAfterNothing:   {"an adjective after 'nothing'", "Write 'no open thing'."},
	ExistenceOfValue:        {"'there is' before a variable or a worked-out value", "Write 'is something' after it."},
	OtherThan:               {"'other than' in a description", "Write 'which is not'."},
	AdjectiveBehindVariable: {"an adjective that has the name of a variable", "Rename one of them."},
	BareKindVariable:        {"a kind variable by itself as a noun", "Write 'a K'."},
	NotBeforeSentence:       {"'not' before a whole sentence", "Put it with the verb, or write 'unless'."},
	PluralUnderstood:        {"a plural before 'understood'", "Write the singular."},
	UnlikeObjects:           {"'is' between objects of kinds that have nothing in common", "Perhaps 'in' or 'on' is missing."},
	ForbiddenProperty:       {"a property of a named object that does not have it", "Give the object that property."},
	CalledWithoutKind: {
		"'(called ...)' after a name, a variable or adjectives alone",
		"Put it after a kind, or leave it out.",
	},
	ChoiceOfTopics: {
		"a choice of topics in an action",
		`Write one text with slashes, or define a token such as "[drink]".`,
	},
	ClauseAfterName: {"a clause after a name or a variable in an action", "Test it after 'when'."},
	QuantifiedNoun:  {"'every' and the like in an action", "Write 'a' or 'any'."},
	ValueAsNoun:     {"a named value in place of the objects that have it", "Add a kind, as in 'a red thing'."},
	UnfinishedAction: {
		"an action that has its first noun but not the words that follow it",
		"Write them, as in 'tying the rope to something'.",
	},
	PronounInAction: {"a pronoun as a fixed word of an action's name", "Give the action another name."},
	GoingByVariable: {
		"a variable after 'going from', 'to', 'through', 'by' or 'with'",
		"Test it after 'when', as in 'when the room gone from is the den'.",
	},
	KindAsActor:        {"a kind or brackets as an actor, without 'trying'", "Write 'someone', or add 'trying'."},
	ActorInCondition:   {"an actor in a condition, after 'we are' or without 'trying'", "Write 'if Bob trying jumping'."},
	VariableAsActor:    {"a rulebook's variable as an actor, without 'trying'", "Write 'an actor', or add 'trying'."},
	RuleBeforeAction:   {"'rule' just before an action", "Leave the word out."},
	CheckWithoutAction: {"a check, carry out, report or 'instead of' rule with no action", "Name the action."},
	OwnerlessObject:    {"a property with no owner after a verb", "Say whose it is."},
	NowOfKind:          {"'now' with nothing but a kind", "Name a value, or write 'a random ...'."},
	UnnamedScene:       {"a rule for the start or end of a scene that names none", "Write 'a scene', or its name."},
	DuringBeforeWhen:   {"'during' anywhere but at the end of a rule's first line", "Move it to the end."},
	ActivityWithoutFor: {"a rule for an activity without 'for' just before its name", "Begin with 'Rule for'."},
	SeveralRulesListed: {"several rules in one sentence of this sort", "Give each rule a sentence of its own."},
	UnplacedListing:    {"'listed instead of' with no rulebook", "End with 'in the ... rules'."},
	CalledInWhile:      {"'(called ...)' in a description of an activity", "Test it in the body of the rule."},
	ComplexPastAction: {
		"a past action with a description, a second noun or a value",
		"Set a variable or a property when the action happens, and test that.",
	},
	LocalInDescription: {
		"a temporary name in a description that is used as a value",
		"Copy it to a variable first, and use that.",
	},
	VariableAsEvent:    {"a timed event that is not named outright", "Name the event, with an 'if' for each one."},
	LocalHidesName:     {"a temporary name that already has a meaning", "Choose another."},
	ExoticSubstitution: {"a character outside ASCII in a substitution", "Give the phrase another name."},
	ReplaceDirective:   {"Inform 6's 'Replace'", "End the inclusion of the new routine with 'replacing \"Name\"'."},
	KitNameTaken:       {"an Inform 6 definition with a name that its kits use", "Choose another, or end the inclusion with 'replacing \"Name\"'."},
	GlkFunction:        {"Inform 6's 'glk' function", "Call the routine by its name, such as 'glk_set_style'."},
	PhraseInInclusion: {
		"a value that is worked out in play, between '(+' and '+)'",
		"Name the phrase with '(this is ...)', and call it through that.",
	},

	LooseTextList: {"a list of texts without one comma, 'and' or 'or' between each two", `Write "one" or "other".`},
	LooseMeaning: {
		"an action or a mistake written this way after 'as'",
		"Write the action's name as it was declared, or 'a mistake'.",
	},
	QuantifiedToken: {"'every' and the like in a token", "Leave the word out, or write 'any'."},
	PunctuatedTopic: {"punctuation in a topic", "Leave it out."},

	DeepBlocks: {"blocks that are nested this deeply", "Move the inner ones into a phrase of their own."},
	LongCondition: {
		"a condition with this many clauses or temporary names",
		"Divide it with 'let', or define an adjective.",
	},
	ManyLocals:       {"this many temporary names at once", "Move part of the definition into a phrase of its own."},
	LongPhrase:       {"a phrase of more than 32 words or 10 tokens", "Shorten it."},
	PhraseOfTokens:   {"a phrase with no fixed word", "Add one."},
	SayAsAlternative: {"'say' as one choice of a phrase's first word", "Define the 'To say' phrase by itself."},
	LongTemplate: {
		"an inline definition of more than 1,023 characters",
		"Move the code to a routine in an 'Include'.",
	},
	LongWord:        {"a word, a label or a text of this length", "Shorten it, or divide it."},
	LongTestCommand: {"a test command of this length", "Shorten it."},
	ManyNames:       {"more than 32 names for one object on the Z-machine", "Use fewer, or compile for Glulx."},
	LongNotation:    {"a notation with this many numbers", "Divide it between several kinds."},
	LargeNotation:   {"a notation whose values cannot fit on the Z-machine", "Scale it less, or compile for Glulx."},
	ManyUnits:       {"a product of this many units", "Use fewer kinds."},
}
