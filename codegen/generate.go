package codegen

import (
	"slices"

	"nib/codegen/data"
	"nib/codegen/emit"
	"nib/codegen/grammar"
	"nib/codegen/play"
	"nib/codegen/rulebooks"
	"nib/inter"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/typecheck"
)

// Options are the facts about a build that the source text does not give.
type Options struct {
	// Serial is the date, in six digits.
	Serial string
	// Version is the compiler's, for the banner.
	Version string
	// IFID identifies the story.
	IFID string
	// FixedSeed makes chance fall the same way in every session.
	FixedSeed bool
	// Precompiler is set only while the library is precompiled.
	Precompiler *Precompiler
	// Onlooker, if it is set, is asked just before linking for one that can start on the output.
	Onlooker func(*inter.Program) inter.Onlooker
}

// Generate makes and links the program of a story whose checking has begun. Faults go to the story's log.
//
// It first does all that needs none of the authors' bodies, and then calls finishChecking. If that reports false, it
// gives nil, and nothing is said of any faults that it had found.
func Generate(story *model.Story, checker *typecheck.Checker, finishChecking func() bool, runtime *Runtime, options Options) *emit.Unit {
	library := runtime.Files()
	program := runtime.program
	early := beginEarly(story.Text, finishChecking)
	defer early.end()
	program.Await = early.await
	program.Serial = options.Serial
	program.LowestRoutine = len(story.Rulebooks) // A rule is a routine or the number of a rulebook.
	for _, setting := range story.Publication.MemorySettings {
		program.Set(setting.Name, setting.Value)
	}
	unit := emit.NewUnit(story, checker, program)
	if runtime.precompiled != "" {
		runtime.usePrecompiled(unit)
	}
	defineSwitches(unit, options)
	included := inclusions(unit)
	awaitReaders := func() {
		if early.await(); runtime.disturbed != nil {
			runtime.disturbed()
		}
	}
	keepNamesApart(unit, library, included, awaitReaders)
	declareGenerated(unit) // It reads the names that source text quotes, and may itself take some of the story's.
	keepNamesApart(unit, library, included, awaitReaders)
	program.Load(useOptions(unit)...)
	program.Load(slices.Concat(library, included)...)
	redirectSynonyms(unit, library, included)
	extendObjects(unit)
	if making := options.Precompiler; making != nil {
		making.Recording, making.runtime, program.Memory = unit.Record(making.Watch), library, unit
	}
	if options.Onlooker != nil {
		program.Onlooker = options.Onlooker(program.Program)
	}
	program.Link()
	readPropertyArrays(program.Program)
	checkIdleReplacements(unit, library, included)
	Report(unit)
	return unit
}

func machineOf(settings model.Settings) inter.Machine {
	if settings.ZMachine {
		return inter.ZMachine
	}
	return inter.Glulx
}

// defineSwitches defines the constants that the run-time's conditional code tests.
func defineSwitches(unit *emit.Unit, options Options) {
	unit.Define(inter.Constant("COMPILER_VERSION", unit.Text(options.Version)))
	var identity []*inter.Node
	for _, character := range "UUID://" + options.IFID + "//" {
		identity = append(identity, unit.Character(character))
	}
	// Cataloguing tools find a story's IFID by searching the file for this.
	unit.Keep(unit.Define(inter.Array("UUID_ARRAY", inter.StringArray, identity...)).Text)
	if options.FixedSeed {
		unit.Define(inter.Constant("FIXED_SEED", unit.Number(1)))
	}
	if unit.Story.Settings.Basic {
		unit.Define(inter.Constant("BASIC_INFORM", unit.Number(1)))
	}
	for _, each := range []struct {
		name     string
		mentions []string
	}{
		{"UNLOGGED_MARKS", []string{"mentioned", "unmentioned", "workflag", "marked", "unmarked"}},
		{"FOREIGN_TABLES", []string{"TB_Blanks", "TB_COLUMN_NOBLANKBITS", "TB_COLUMN_ALLOCATED", "TB_COLUMN_SIGNED", "TB_COLUMN_CANEXCHANGE", "Blank_LU"}},
		{"UNNOTED_GROUPINGS", []string{"list_together", "grouping"}},
		{"FLEX_HEAP_USED", []string{"Flex_Heap"}},
		{"FOUND_IN_USED", []string{"found_in"}},
		{"OBJECTS_ADD_TO_SCOPE", []string{"add_to_scope"}},
		{"ACTORS_HAVE_GRAMMAR", []string{"grammar"}},
		{"MATCH_EVERY_OBJECT", []string{"TryGivenObject", "Refers", "MatchTextAgainstObject", "DoScopeAction", "parser_inflection"}},
		{"GRAMMAR_TABLE", []string{"#grammar_table", "UnpackGrammarLine", "AnalyseToken", "dict_par2", "DictionaryWordToVerbNum"}},
	} {
		if unit.OwnCodeMentions(each.mentions...) {
			unit.Define(inter.Constant(each.name, unit.Number(1)))
		}
	}
}

func declareGenerated(unit *emit.Unit) {
	statics, books, commands := data.New(unit), rulebooks.New(unit), grammar.New(unit)
	unit.Data, unit.Rulebooks, unit.Grammar = statics, books, commands
	statics.Declare()
	books.Declare()
	unit.DeclareVerbs()
	if unit.Story.Settings.Basic {
		declareBeginning(unit)
		return
	}
	play.New(unit).Declare()
	commands.Declare()
}

// declareBeginning gives the run-time the "To begin" phrase of a Basic Inform program.
func declareBeginning(unit *emit.Unit) {
	text := unit.Story.Text
	for _, phrase := range unit.Story.Phrases {
		wording := phrase.Wording
		if phrase.Sort == model.DoPhrase && len(wording) == 1 && len(wording[0].Words) == 1 &&
			text.Spelling(wording[0].Words[0]) == "begin" {
			unit.Define(inter.Constant("Submain", unit.Phrase(phrase, nil)))
			return
		}
	}
	text.Report(problems.NoBeginPhrase, lexer.Span{},
		"A Basic Inform program starts at the phrase 'To begin', and this one does not define it.")
	unit.Define(inter.Routine("Submain", nil, unit.Block()))
}
