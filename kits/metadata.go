package kits

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"nib/problems"
	"nib/source"
)

// metadata is the one format in which projects, kits and language bundles describe themselves.
type metadata struct {
	Is            identity `json:"is"`
	Needs         []need   `json:"needs"`
	Compatibility string   `json:"compatibility"`
	Activates     []string `json:"activates"`
	Deactivates   []string `json:"deactivates"`
	Details       struct {
		Kinds    []string `json:"provides-kinds"`
		Priority int      `json:"has-priority"`
		Main     bool     `json:"defines-Main"`
		Index    string   `json:"indexes-with-structure"`
		Inserted string   `json:"inserts-source-text"`
	} `json:"kit-details"`

	file *source.File
}

type identity struct {
	Type    string `json:"type"`
	Title   string `json:"title"`
	Author  string `json:"author"`
	Version string `json:"version"`
}

type need struct {
	If     *identity `json:"if"`
	Unless *identity `json:"unless"`
	Need   identity  `json:"need"`
}

const usualPriority = 10

// version is the zero Version if none is given. Malformed ones are refused as the file is read.
func (i identity) version() source.Version {
	version, _ := source.ParseVersion(i.Version)
	return version
}

// at gives the place of a member's name or of a string, or failing that the start of the file.
func (m *metadata) at(value string) source.Range {
	quoted := `"` + value + `"`
	if start := strings.Index(m.file.Content, quoted); start >= 0 {
		return source.Range{File: m.file, Start: start, End: start + len(quoted)}
	}
	return source.Range{File: m.file}
}

// readMetadata gives nil after reporting a fault.
func (s *Set) readMetadata(path, sort string) *metadata {
	// Typographic quotation marks may stand inside strings, so the file is not brought to normal form.
	content, err := source.ReadText(path)
	if err != nil {
		s.log.Report(problems.MetadataMalformed, source.Range{}, "The %s's metadata cannot be read: %v.", sort, err)
		return nil
	}
	s.Paths = append(s.Paths, path)
	m := &metadata{file: &source.File{Path: path, Content: content}}
	m.Details.Priority = usualPriority
	errorsBefore := s.log.ErrorCount()
	if s.decode(m) {
		s.validate(m, sort)
	}
	if s.log.ErrorCount() > errorsBefore {
		return nil
	}
	return m
}

func (s *Set) decode(m *metadata) bool {
	decoder := json.NewDecoder(strings.NewReader(m.file.Content))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(m)
	before := func(offset int64) source.Range {
		return source.Range{File: m.file, Start: max(int(offset)-1, 0), End: int(offset)}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		s.malformed(before(syntax.Offset), "This is not valid JSON: %v.", syntax)
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		s.malformed(before(mismatch.Offset), "The member '%s' cannot hold a JSON %s.", mismatch.Field, mismatch.Value)
	} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		s.malformed(before(int64(len(m.file.Content))), "This is not valid JSON: it ends too soon.")
	} else if err != nil {
		_, name, _ := strings.Cut(strings.TrimSuffix(err.Error(), `"`), `"`)
		s.malformed(m.at(name), "Metadata has no member called '%s' in this place.", name)
	} else if rest := m.file.Content[decoder.InputOffset():]; strings.TrimSpace(rest) != "" {
		s.malformed(before(decoder.InputOffset()), "This is not valid JSON: there is more after this closing brace.")
		return false
	}
	return err == nil
}

func (s *Set) malformed(where source.Range, format string, args ...any) {
	s.log.Report(problems.MetadataMalformed, where, format, args...)
}

func (s *Set) validate(m *metadata, sort string) {
	if m.Is.Type != sort {
		s.malformed(m.at("is"), `This file must have a member "is" whose "type" is "%s".`, sort)
	}
	s.validateVersion(m, m.Is)
	for _, each := range m.Needs {
		wanted := each.Need
		s.validateVersion(m, wanted)
		switch {
		case wanted.Title == "":
			s.malformed(m.at("needs"), `Each entry of "needs" must have a "need" with a "title".`)
		case wanted.Type != "kit" && wanted.Type != "extension":
			s.malformed(m.at(wanted.Title), `The "type" of a need is "kit" or "extension".`)
		case wanted.Type == "extension" && wanted.Author == "":
			s.malformed(m.at(wanted.Title), `An extension that is needed must be given an "author".`)
		case each.If != nil && each.Unless != nil:
			s.malformed(m.at(wanted.Title), `A need can have "if" or "unless", but not both.`)
		case each.If != nil && each.If.Type != "kit", each.Unless != nil && each.Unless.Type != "kit":
			s.malformed(m.at(wanted.Title), `The condition of a need must be of the "type" "kit".`)
		}
	}
}

func (s *Set) validateVersion(m *metadata, of identity) {
	if _, valid := source.ParseVersion(of.Version); !valid && of.Version != "" {
		s.malformed(m.at(of.Version), "'%s' is not a version number. Write it like 8, 8.1 or 8.1.2.", of.Version)
	}
}
