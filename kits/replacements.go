package kits

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"nib/features"
	"nib/problems"
	"nib/source"
)

// Materials can hold their own versions of the parts of Inform that nib has written afresh. To pass over one would make
// the story play otherwise than its author meant, so each is an error.

func (s *Set) refuseReplacedKits(folder string) {
	listing, _ := os.ReadDir(folder)
	for _, entry := range listing {
		if path := filepath.Join(folder, entry.Name()); isInformsOwn(titleOf(entry.Name())) && IsKit(path) {
			s.refuseReplacement(path)
		}
	}
}

func (s *Set) refuseReplacement(folder string) {
	s.log.Report(problems.KitUnsupported, source.Range{}, "%s would take the place of one of Inform's own kits. nib has a "+
		"run-time of its own instead of those, and cannot honour it. Take it away, and put each changed routine in the "+
		"source text with 'Include (- ... -) replacing \"Name\"'.", folder)
}

//go:embed stock.txt
var stockFiles string

// isStock reports whether a file is just as it came with Inform 10.1.2 or, in an old dialect, with an earlier Inform.
func (s *Set) isStock(content string) bool {
	digest := sha256.Sum256([]byte(strings.TrimSpace(content)))
	_, build, found := strings.Cut(stockFiles, fmt.Sprintf("\n%x ", digest[:12]))
	return found && (strings.HasPrefix(build, "10.") || s.request.Platform.Era.Allows(features.OldRuntime))
}

// refuseEditedLibrary lets through only the copies that are just as Inform has them.
func (s *Set) refuseEditedLibrary() {
	for _, title := range []string{"Basic Inform", "English Language", "Standard Rules"} {
		found, err := source.FindExtension([]source.Nest{s.request.Project.Nest()}, title, "Graham Nelson", source.Version{})
		switch {
		case err != nil:
			s.log.Report(problems.LibraryReplaced, source.Range{}, "The project's own %s cannot be read: %v.", title, err)
		case found.File != nil && !s.isStock(found.File.Content):
			s.log.Report(problems.LibraryReplaced, source.Range{File: found.File}, "This copy of %s differs from Inform's. nib "+
				"has its own, and cannot use another. If the copy is unchanged from some other version, simply remove it; "+
				"otherwise make its changes in the source text, with rules or 'in place of' headings.", title)
		}
	}
}

// refuseTemplates is for the old dialects only, since Inform 10.1.2 does not read the folder either.
func (s *Set) refuseTemplates(folder string) {
	if !s.request.Platform.Era.Allows(features.OldRuntime) {
		return
	}
	listing, _ := os.ReadDir(folder)
	var names []string
	for _, entry := range listing {
		if !strings.EqualFold(filepath.Ext(entry.Name()), ".i6t") || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if content, err := source.ReadText(filepath.Join(folder, entry.Name())); err != nil || !s.isStock(content) {
			names = append(names, entry.Name())
		}
	}
	if len(names) > 0 {
		s.log.Report(problems.LibraryReplaced, source.Range{}, "%s holds edited template files for the old run-time (%s). nib has a run-time "+
			"of its own, and cannot use them. Take them away, and put each changed routine in the source text with "+
			"'Include (- ... -) replacing \"Name\"'.", folder, strings.Join(names, ", "))
	}
}

// refuseLanguages reports a language bundle that the story would use: one that stands in for English, or whose cue ends
// the first line. A title that says "(in French)" is refused as it is read.
func (s *Set) refuseLanguages(folder string) {
	opening, _, _ := strings.Cut(strings.TrimSpace(s.request.Project.Source.Content), "\n")
	listing, _ := os.ReadDir(folder)
	for _, entry := range listing {
		bundle := filepath.Join(folder, entry.Name())
		content, err := source.ReadText(filepath.Join(bundle, "language_metadata.json"))
		var language struct {
			Details struct {
				Cue string `json:"translated-syntax-cue"`
			} `json:"language-details"`
		}
		if err != nil || json.Unmarshal([]byte(content), &language) != nil {
			continue
		}
		cue := source.FoldName(language.Details.Cue)
		if entry.Name() == "English" || cue != "" && strings.Contains(source.FoldName(opening), "("+cue+")") {
			s.log.Report(problems.LanguageUnsupported, source.Range{}, "This story uses the language bundle %s. nib reads and plays "+
				"only its own English, and cannot honour it.", bundle)
		}
	}
}
