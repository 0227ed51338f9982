package i6

import (
	"slices"
	"strings"

	"nib/flat"
	"nib/inter"
)

// A File is Inform 6 that has been cut into directives, none of them parsed yet.
type File struct {
	Source *inter.Source

	// Replacing names the definitions of the run-time, or of earlier files, that this file's own take the place of.
	Replacing []string

	directives []directive
	// sum stands for the text of one of the run-time's files, and is zero for any other.
	sum flat.Hash
}

type directive struct {
	keyword    string // in lower case; "[" for a routine, and empty for an object that begins with its class
	name       string // what it defines or tests, if anything
	reserved   inter.Reservation
	start, end int32
	test       conditional
}

// Skim finds the directives in a source. It touches nothing else, so it can run in any goroutine.
func Skim(source *inter.Source) *File {
	file := &File{Source: source}
	if source.Library && source.Name != "" {
		file.sum = file.sum.Text(source.Text)
	}
	var room [256]directive
	directives := room[:0]
	s := scanner{source: source, text: source.Text}
	for s.skipSpace(); s.at < len(s.text); s.skipSpace() {
		if s.peek(0) == ';' {
			s.at++
			continue
		}
		found := directive{start: int32(s.at)}
		found.keyword, found.name = s.directiveHead()
		s.skipDirective(found.keyword == "[")
		found.end, found.test = int32(s.at), conditionalOf(found.keyword)
		directives = append(directives, found)
	}
	file.directives = slices.Clone(directives)
	return file
}

// Skimmed gives what Skim found in one of the run-time's files, in a form that can be stored.
func (f *File) Skimmed() (record flat.Writer) {
	record.Hash(f.sum)
	record.Int(len(f.directives))
	for _, each := range f.directives {
		record.Text(each.keyword)
		record.Text(each.name)
		record.Pair(uint32(each.start), uint32(each.end))
	}
	return record
}

// SkimAgain is Skim for some sources, the first of which may have records. Their directives share one allocation, since
// lists of so many sizes would each begin a block of the heap.
func SkimAgain(sources []*inter.Source, records flat.List) []*File {
	total := 0
	for index := range records.Len() {
		record := records.Record(index)
		record.Hash()
		total += record.Int()
	}
	files, directives := make([]*File, len(sources)), make([]directive, 0, total)
	for index, source := range sources {
		var record flat.Reader
		if index < records.Len() {
			record = records.Record(index)
		}
		sum, first := flat.Hash(0).Text(source.Text), len(directives)
		if record == "" || record.Hash() != sum {
			files[index] = Skim(source)
			continue
		}
		for range record.Int() {
			keyword, name := record.Text(), record.Text()
			start, end := record.Pair()
			directives = append(directives, directive{keyword: keyword, name: name, start: int32(start), end: int32(end), test: conditionalOf(keyword)})
		}
		files[index] = &File{Source: source, sum: sum, directives: slices.Clip(directives[first:])}
	}
	return files
}

// Names lists what the file's directives define or test.
func (f *File) Names() []string {
	var names []string
	for _, each := range f.directives {
		if each.name != "" {
			names = append(names, each.name)
		}
	}
	return names
}

// ReserveNames keeps Claim from giving any of a file's Names.
func (p *Program) ReserveNames(file *File) {
	for index := range file.directives {
		if each := &file.directives[index]; each.name != "" {
			each.reserved = p.Reserve(each.name)
		}
	}
}

// directiveHead reads as far as the name that a directive defines.
func (s *scanner) directiveHead() (keyword, name string) {
	switch s.peek(0) {
	case '[':
		s.at++
		s.skipSpace()
		return "[", s.name()
	case '#':
		s.at++
	}
	keyword = directiveKeyword(s.name())
	for s.skipSpace(); strings.HasPrefix(s.text[s.at:], "->"); s.skipSpace() {
		s.at += len("->")
	}
	name = s.name()
	switch keyword {
	case "property":
		for name == "additive" || name == "long" || name == "individual" {
			s.skipSpace()
			name = s.name()
		}
	case "", "object", "nearby":
		if isSegmentKeyword(name) {
			name = ""
		}
	}
	return keyword, name
}

func directiveKeyword(word string) string {
	for _, keyword := range [...]string{"constant", "global", "array", "ifdef", "ifndef", "ifnot", "endif", "iftrue",
		"iffalse", "ifv3", "ifv5", "attribute", "property", "class", "object", "nearby", "verb", "extend", "default",
		"stub", "fake_action", "replace", "undef", "message", "release", "serial", "abbreviate", "dictionary",
		"zcharacter", "lowstring", "statusline", "switches", "system_file", "trace", "origsource", "version", "end",
		"include", "link", "import"} {
		if len(word) == len(keyword) && word[0]|0x20 == keyword[0] && inter.SameName(word, keyword) {
			return keyword
		}
	}
	return ""
}

// skipDirective moves past the semicolon that ends a directive, or the bracket that ends a routine.
func (s *scanner) skipDirective(isRoutine bool) {
	depth := 0
	if isRoutine {
		depth = 1
	}
	for s.at < len(s.text) {
		distance := indexOfStructure(s.text[s.at:])
		if distance < 0 {
			s.at = len(s.text)
			return
		}
		s.at += distance + 1
		switch s.text[s.at-1] {
		case '!':
			s.skipPast("\n")
		case '"':
			s.skipPast(`"`)
		case '\'':
			s.at--
			s.skipWord()
		case '(':
			if s.peek(0) == '+' && s.peek(1) != '+' {
				s.skipPast("+)")
			}
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 && isRoutine {
				return
			}
		case ';':
			if depth <= 0 {
				return
			}
		}
	}
}

// structural marks the characters that can affect where a directive ends.
var structural = [256]bool{'!': true, '"': true, '\'': true, '(': true, '[': true, ']': true, ';': true}

func indexOfStructure(text string) int {
	for index := range len(text) {
		if structural[text[index]] {
			return index
		}
	}
	return -1
}
