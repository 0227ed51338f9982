// Package nib compiles Inform 7.
//
//	project, err := nib.Open("story.ni")
//	...
//	result := nib.Compile(project, nib.Options{})
//	if !result.Failed() {
//		os.WriteFile("story.inf", result.Inform6, 0o666)
//	}
//
// Compilations share no state, so any number can run at once.
package nib

import (
	"io"
	"time"

	"nib/codegen"
	"nib/codegen/emit"
	"nib/dialects"
	"nib/inter"
	"nib/kits"
	"nib/lexer"
	"nib/model"
	"nib/phrases"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/source"
	"nib/target/inform6"
	"nib/typecheck"
	"nib/world"
	"nib/world/declarations"
)

// Version is nib's version.
const Version = "0.1.0"

// Project is a story on disk.
type Project = source.Project

// Open reads a source file or a Name.inform folder.
func Open(path string) (*Project, error) {
	return source.OpenProject(path)
}

// Result is what a compilation made. Each part is nil if problems stopped the work before its stage.
type Result struct {
	// Problems has the errors and the warnings, in the order in which an author should read them.
	Problems []*problems.Problem
	// Options are those that were used, with the project's settings filled in.
	Options Options
	// IFID is the identifier that is embedded in the story.
	IFID string
	// Inform6 is the story as one self-contained file.
	Inform6 []byte
	// Listing writes the same, and takes its place if the options asked for that.
	Listing io.WriterTo
	// StoryFile takes the place of Inform6 if the options asked for it.
	StoryFile []byte
	// Inter takes the place of all those if the options asked for it.
	Inter []byte
	// Timings has the stages that ran, in order.
	Timings []Timing

	// The stages' own results are there for nib's tools, and may change between versions.
	Kits    *kits.Set
	Outline *sentences.Outline
	Story   *model.Story
	Checker *typecheck.Checker
	Unit    *emit.Unit
	// Map goes with StoryFile, if the options asked for it.
	Map *inter.CodeMap

	survey     *dialects.Survey
	drafts     *inform6.Drafts
	stageStart time.Time
}

// Compile runs every stage, in order, and makes no code if there is an error.
func Compile(project *Project, options Options) *Result {
	result := compile(project, options)
	result.adviseOnOldForms(project)
	result.reportLeniencies(project)
	return result
}

func compile(project *Project, options Options) (result *Result) {

	serial := serialNumber(options.Date)
	options = options.completed(project)
	result = &Result{Options: options, IFID: identifier(project), stageStart: time.Now()}
	log := options.newLog()
	text := lexer.NewText(log)
	defer func() { result.finish(text, recover()) }()
	if result.Kits = options.gatherKits(project, text); log.HasErrors() {
		return result
	}
	result.Options = options
	var runtime *codegen.Runtime
	if !options.CheckOnly {
		runtime = codegen.ReadRuntime(options.settings(), options.precompiled(forCodegen))
	}

	result.Outline = sentences.Read(text, project.Source, options.reading(project, result.Kits, text))
	result.Kits.CheckTitle(result.Outline)
	if options.AfterReading != nil {
		options.AfterReading(int(text.Len()))
	}
	if !result.passed("sentences", log) {
		return result
	}

	ownNames := result.adapt()
	story := model.NewStory(options.settings(), text, result.Outline)
	lexicon := readings.NewLexicon(story)
	if options.precompiler != nil {
		options.precompiler.Watch = lexicon.Watch()
	}
	result.Kits.Declare(story, lexicon)
	lexicon.Cede(ownNames)
	checker := typecheck.NewChecker(story, lexicon)
	readers := newSpecialists(checker)
	checker.Observer, checker.Hooks = options.Observer, readers.hooks()
	result.Story, result.Checker = story, checker
	builder := world.New(story, lexicon, checker)
	definitions := phrases.NewReader(builder, readers.actions)
	builder.Build(definitions, readers.grammar, declarations.New(builder, readers.units, readers.equations))
	story.Freeze()
	if !result.passed("world", log) {
		// Rules are still worth checking, apart from what they say of the things that could not be made.
		lexicon.DoubtFailedNames()
	}

	earlier := log.Len()
	definitions.ReadRules()
	if runtime != nil && !log.HasErrors() {
		runtime.Compare(lexicon)
	}
	readers.grammar.Finish()
	checker.BeginStory()
	finishChecking := func() bool {
		defer result.resume()()
		checker.FinishStory()
		log.SortFrom(earlier)
		return !log.HasErrors()
	}
	if !result.passed("checking", log) || options.CheckOnly {
		finishChecking()
		return result
	}

	// The library's share of the code is made while other cores check the authors' bodies.
	build := codegen.Options{Serial: serial, Version: "nib " + Version, IFID: result.IFID, FixedSeed: options.PredictableChance,
		Precompiler: options.precompiler, Onlooker: result.startDrafts}
	defer func() { result.drafts.Forget() }()
	result.Unit = codegen.Generate(story, checker, finishChecking, runtime, build)
	if result.Unit == nil || !result.passed("generating", log) {
		return result
	}

	result.write(result.Unit.Program.Program)
	codegen.Report(result.Unit)
	if result.passed("writing", log) {
		result.audit(runtime, log)
	}
	return result
}
