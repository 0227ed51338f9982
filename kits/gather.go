package kits

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// The kits that come with Inform. nib's library and run-time stand in for them.
const (
	basicKit   = "BasicInformKit"
	extrasKit  = "BasicInformExtrasKit"
	englishKit = "EnglishLanguageKit"
	worldKit   = "WorldModelKit"
	parserKit  = "CommandParserKit"
)

func isInformsOwn(title string) bool {
	return slices.Contains([]string{basicKit, extrasKit, englishKit, worldKit, parserKit}, title)
}

// A Request says where to look for kits, and what they are for.
type Request struct {
	Project *source.Project
	// Nests are searched after the project's materials. Each keeps its kits in a folder called Inter.
	Nests []string
	// Extra, if set, is the folder of a kit to use whether or not the project needs it.
	Extra string
	// Platform has the machine and the era, and whether Basic Inform or a release was asked for.
	Platform sentences.Options
}

// A Set is the kits of one compilation.
type Set struct {
	// Basic is set if the story has no world model or command parser.
	Basic bool
	// Preamble is the source text that comes before the story's own.
	Preamble []*source.File
	// Paths are the files that were read.
	Paths []string

	request Request
	text    *lexer.Text
	log     *problems.Log
	project *metadata
	kits    []*kit
	// present has each kit that is in use, Inform's own included, with the place that first asked for it.
	present map[string]source.Range
	neptune neptune
}

type kit struct {
	*metadata
	folder   string
	sections []*source.File
}

// Gather reads a project's metadata and its kits. Faults go to the text's log.
func Gather(text *lexer.Text, request Request) *Set {
	s := &Set{Basic: request.Platform.Basic, request: request, text: text, log: text.Log}
	s.readMaterials()
	if s.project == nil && request.Extra == "" {
		return s
	}
	s.resolve()
	if s.log.HasErrors() {
		return s
	}
	s.request.Platform.Basic = s.Basic
	for _, each := range s.kits {
		s.checkPlatform(each)
		s.readSections(each)
		s.readKinds(each)
	}
	s.writePreamble()
	return s
}

func (s *Set) readMaterials() {
	project := s.request.Project
	listing, _ := os.ReadDir(project.Materials) // which need not exist
	for _, entry := range listing {
		path := filepath.Join(project.Materials, entry.Name())
		switch strings.ToLower(entry.Name()) {
		case "project_metadata.json":
			s.project = s.readMetadata(path, "project")
		case "inter":
			s.refuseReplacedKits(path)
		case "extensions":
			s.refuseEditedLibrary()
		case "i6t":
			s.refuseTemplates(path)
		case "languages":
			s.refuseLanguages(path)
		}
	}
}

// resolve adds kits until no need is unmet. No kit is ever taken away, so the needs that rest on the absence of a kit
// wait until the others are settled, and are then met one at a time.
func (s *Set) resolve() {
	s.present = map[string]source.Range{basicKit: {}, englishKit: {}}
	namesKits := s.project != nil && slices.ContainsFunc(s.project.Needs, func(each need) bool { return each.Need.Type == "kit" })
	if !namesKits && !s.Basic {
		s.use(parserKit, source.Range{})
	}
	if s.request.Extra != "" {
		s.useExtra()
	}
	for s.meetOne(false) || s.useExtras() || s.meetOne(true) {
	}
	for _, asker := range s.askers() {
		s.checkVersions(asker)
	}
	s.chooseLibrary()
}

// askers gives the project and the kits, those with the weightiest wishes first.
func (s *Set) askers() []*metadata {
	var all []*metadata
	for _, each := range s.kits {
		all = append(all, each.metadata)
	}
	slices.SortStableFunc(all, func(a, b *metadata) int { return cmp.Compare(a.Details.Priority, b.Details.Priority) })
	if s.project != nil {
		all = slices.Insert(all, 0, s.project)
	}
	return all
}

func (s *Set) has(title string) bool {
	_, found := s.present[title]
	return found
}

func (s *Set) applies(each need) bool {
	return (each.If == nil || s.has(each.If.Title)) && (each.Unless == nil || !s.has(each.Unless.Title))
}

// meetOne adds the first kit that is lacking, and reports whether there was one.
func (s *Set) meetOne(negative bool) bool {
	for _, asker := range s.askers() {
		for _, each := range asker.Needs {
			if wanted := each.Need; wanted.Type == "kit" && (each.Unless != nil) == negative && s.applies(each) && !s.has(wanted.Title) {
				s.use(wanted.Title, asker.at(wanted.Title))
				s.find(wanted, asker)
				return true
			}
		}
	}
	return false
}

// useExtras adds the kit that Basic Inform has for want of a world model, and reports whether it did.
func (s *Set) useExtras() bool {
	if s.has(worldKit) || s.has(extrasKit) {
		return false
	}
	s.use(extrasKit, source.Range{})
	return true
}

func (s *Set) use(title string, askedAt source.Range) {
	s.present[title] = askedAt
	if title == parserKit && !s.has(worldKit) {
		s.present[worldKit] = askedAt
	}
}

func (s *Set) chooseLibrary() {
	switch world := s.has(worldKit); {
	case world && s.Basic:
		s.log.Report(problems.KitIncompatible, s.present[worldKit], "This kit is for interactive fiction, but the project is "+
			"being compiled as Basic Inform.")
	case world && !s.has(parserKit):
		s.log.Report(problems.KitUnsupported, s.present[worldKit], "The world model cannot be had without the command parser. "+
			"Ask for %s, which brings %s with it.", parserKit, worldKit)
	default:
		s.Basic = !world
	}
}

func (s *Set) checkVersions(asker *metadata) {
	for _, each := range asker.Needs {
		wanted := each.Need
		at := slices.IndexFunc(s.kits, func(used *kit) bool { return used.Is.Title == wanted.Title })
		if wanted.Type != "kit" || at < 0 || !s.applies(each) {
			continue
		}
		if found := s.kits[at]; found.Is.version().Fit(wanted.version()) != source.Compatible {
			s.log.Report(problems.KitVersion, asker.at(wanted.Title), "This needs %s in version %s, or a later one with the same "+
				"first number, but the copy in %s is %s.", wanted.Title, wanted.Version, found.folder, found.describeVersion())
		}
	}
}

func (k *kit) describeVersion() string {
	if k.Is.Version == "" {
		return "of no version"
	}
	return "version " + k.Is.Version
}

// checkPlatform refuses a kit that is for another machine, or that would change the compiler itself.
func (s *Set) checkPlatform(k *kit) {
	suits := func(words, member string) bool {
		return sentences.SuitsPlatform(s.text, s.text.LexStringAt(words, k.at(member)), s.request.Platform)
	}
	errorsBefore := s.log.ErrorCount()
	if words := k.Compatibility; words != "" && !suits(words, words) && s.log.ErrorCount() == errorsBefore {
		s.log.Report(problems.KitIncompatible, k.at(words), "%s is marked '%s', which rules out this build. The virtual machine "+
			"is chosen with --target.", k.Is.Title, words)
	}
	for _, feature := range slices.Concat(k.Activates, k.Deactivates) {
		errorsBefore = s.log.ErrorCount()
		if suits(feature+" language element", feature) != slices.Contains(k.Activates, feature) && s.log.ErrorCount() == errorsBefore {
			s.log.Report(problems.KitUnsupported, k.at(feature), "nib cannot switch '%s' on or off by itself: a story has all of "+
				"interactive fiction, with %s, or none of it.", feature, parserKit)
		}
	}
	if k.Details.Main {
		s.log.Report(problems.KitUnsupported, k.at("defines-Main"), "nib's own run-time starts the story, so a kit cannot "+
			"define Main.")
	}
}
