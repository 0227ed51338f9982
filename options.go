package nib

import (
	"fmt"
	"hash/fnv"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nib/codegen"
	"nib/dialects"
	"nib/features"
	"nib/kits"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/source"
	"nib/standardrules"
	"nib/typecheck"
)

// Target is a virtual machine. The zero Target leaves the choice to the project's settings.
type Target string

// The targets.
const (
	Glulx Target = "glulx"
	Z8    Target = "z8"
)

// Dialect says which withdrawn forms of the language to accept. The zero Dialect follows the project's settings.
type Dialect string

// The dialects.
const (
	Modern      Dialect = "modern"
	Dialect6M62 Dialect = "6M62"
	Legacy      Dialect = "legacy"
)

// Options are the choices for a compilation. The zero value makes a testing build, as the project's settings ask.
type Options struct {
	Target  Target
	Dialect Dialect
	// Strictness says whether to report what nib accepts and Inform 10.1.2 refuses.
	Strictness Strictness
	// Basic leaves out the world model and the command parser.
	Basic bool
	// Release leaves out the testing commands and the "not for release" headings.
	Release bool
	// NoTestingCommands leaves out those alone.
	NoTestingCommands bool
	// KeepTestingCommands makes Release leave out only the headings.
	KeepTestingCommands bool
	// PredictableChance makes chance fall the same way in every session.
	PredictableChance bool
	// StoryFile asks for a story file rather than Inform 6.
	StoryFile bool
	// Inter asks for textual Inter rather than either.
	Inter bool
	// CheckOnly stops before any code is made. It is quicker, but misses the faults in Inform 6.
	CheckOnly bool
	// StoryOnly leaves the library out of the Inform 6, which is then only for reading and comparing.
	StoryOnly bool
	// Unjoined asks for Result.Listing in place of Result.Inform6, which saves a copy of it.
	Unjoined bool
	// ExtensionFolders are searched after the project's materials, and before the user's installed extensions.
	ExtensionFolders []string
	// Home is the folder of the user's installed extensions and Options.txt. The default is where Inform's
	// applications keep it.
	Home string
	// Extension, if set, is an extension's file that is used in preference to any installed copy. The files in its
	// folder can be included too.
	Extension *source.File
	// Revised has versions of installed extensions, by their paths, that are read in place of what is saved there.
	Revised map[string]*source.File
	// StandIns lets a modern story include nib's stand-ins for withdrawn extensions, as an old one can.
	StandIns bool
	// Kit, if set, is the folder of a kit that the story is to use besides those that it asks for.
	Kit string
	// Audit says what to do about the definitions that nothing uses.
	Audit Audit
	// Observer, if set, is told how the words of bodies are read.
	Observer typecheck.Observer
	// Mapped asks for a map from a story file's code to the source text, for tracing and coverage.
	Mapped bool
	// Date gives the serial number. The default is today.
	Date time.Time
	// AfterReading, if set, is told how many words the story has, with its extensions and the library.
	AfterReading func(words int)
	// FromSource does without the precompiled library. The output is the same, and slower to make.
	FromSource bool

	precompiler *codegen.Precompiler
}

// completed fills in what the caller left to the project.
func (o Options) completed(project *Project) Options {
	if o.Target == "" {
		o.Target = Glulx
		if version := project.Settings["IFSettingZCodeVersion"]; version == "5" || version == "6" || version == "8" {
			o.Target = Z8
		}
	}
	if o.Strictness == Strict {
		o.Dialect = Modern
	}
	if o.Dialect == "" {
		o.Dialect = DialectOfBuild(project.Settings[source.CompilerSetting])
	}
	o.Basic = o.Basic || project.Settings["IFSettingBasicInform"] == "true"
	if o.Date.IsZero() {
		o.Date = time.Now()
	}
	return o
}

// DialectOfBuild reads a build code such as "6G60". Those sort by date, and were given up with version 10.
func DialectOfBuild(build string) Dialect {
	switch isCode := len(build) == len("6M62") && build[1] >= 'A' && build[1] <= 'Z'; {
	case !isCode:
		return Modern
	case build < "6L":
		return Legacy
	}
	return Dialect6M62
}

func (o Options) settings() model.Settings {
	return model.Settings{
		Basic:    o.Basic,
		ZMachine: o.Target == Z8,
		Release:  o.Release && !o.KeepTestingCommands || o.NoTestingCommands,
		Mapped:   o.Mapped,
		Era:      o.Dialect.Era(),
	}
}

// Era is the stretch of the language's history that a dialect covers.
func (d Dialect) Era() features.Era {
	switch d {
	case Legacy:
		return features.Legacy
	case Dialect6M62:
		return features.Of6M62
	}
	return features.Modern
}

// gatherKits finds the project's kits, which may make it a Basic Inform project.
func (o *Options) gatherKits(project *Project, text *lexer.Text) *kits.Set {
	set := kits.Gather(text, kits.Request{
		Project:  project,
		Nests:    o.KitNests(),
		Extra:    o.Kit,
		Platform: sentences.Options{ZMachine: o.Target == Z8, Basic: o.Basic, Release: o.Release, Era: o.Dialect.Era()},
	})
	o.Basic = set.Basic
	return set
}

// KitNests gives the folders, besides a project's materials, that may have kits in a folder called Inter.
func (o Options) KitNests() []string {
	return append(slices.Clip(o.ExtensionFolders), source.Home(o.Home).Folder())
}

func (o Options) reading(project *Project, used *kits.Set, text *lexer.Text) sentences.Options {
	reading := sentences.Options{
		Library:    standardrules.Library(o.Basic),
		Snapshot:   o.precompiled(forSentences),
		Preamble:   used.Preamble,
		Nests:      o.Nests(project),
		ZMachine:   o.Target == Z8,
		Basic:      o.Basic,
		Release:    o.Release,
		Era:        o.Dialect.Era(),
		OldHeading: dialects.FindHeading,
	}
	if !o.Basic {
		var err error
		if reading.Postscript, err = source.Home(o.Home).Options(); err != nil {
			text.Log.Report(problems.OptionsUnreadable, source.Range{}, "The options for every story cannot be read: %v.", err)
		}
	}
	text.Preload(sentences.FilesOf(reading.Library), o.precompiled(forLexer), len(project.Source.Content))
	if o.Dialect == Modern {
		return reading
	}
	if last := &reading.Library[len(reading.Library)-1]; !o.Basic {
		last.Files = append(last.Files, standardrules.Withdrawn(o.Dialect == Legacy)...)
	}
	return reading
}

// Outline divides a project's source into sentences, and no more. Its problems are in its Text.
func Outline(project *Project, options Options) *sentences.Outline {
	options = options.completed(project)
	text := lexer.NewText(options.newLog())
	used := options.gatherKits(project, text)
	return sentences.Read(text, project.Source, options.reading(project, used, text))
}

// Nests gives the places that are searched for a project's extensions, in order.
func (o Options) Nests(project *Project) []source.Nest {
	var nests []source.Nest
	if o.Extension != nil {
		nests = append(nests, source.FileNest(o.Extension))
	}
	if project.Materials != "" {
		nests = append(nests, project.Nest())
	}
	for _, folder := range o.ExtensionFolders {
		nests = append(nests, source.FolderNest(folder))
	}
	if o.Extension != nil {
		nests = append(nests, source.LooseNest(filepath.Dir(o.Extension.Path)))
	}
	nests = append(nests, source.Home(o.Home).Nest())
	for index := range nests {
		nests[index].Revised = o.Revised
	}
	if o.Dialect == Legacy || o.Dialect == Dialect6M62 || o.StandIns {
		nests = append(nests, standardrules.WithdrawnExtensions())
	}
	return append(nests, standardrules.Extensions())
}

// identifier gives the project's IFID. A story without one gets one made from its first line, which holds its title
// and author, so that it stays the same from build to build.
func identifier(project *Project) string {
	if project.IFID != "" {
		return strings.ToUpper(project.IFID)
	}
	title, _, _ := strings.Cut(strings.TrimSpace(project.Source.Content), "\n")
	hash := fnv.New128a()
	hash.Write([]byte(strings.TrimSpace(title)))
	sum := hash.Sum(nil)
	return fmt.Sprintf("%X-%X-%X-%X-%X", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:])
}
