package i6

import (
	"slices"
	"strings"

	"nib/inter"
)

// A loader declares the definitions of one file.
type loader struct {
	*Program
	file      *File
	firstRank int
	postponed []int          // directives to come back to
	lineage   []string       // the latest object at each depth of "->" arrows
	parents   map[int]string // what those arrows imply, by directive
}

// Load declares what some files define. Names that they test with #Ifdef must have been defined or deferred already,
// or be defined by one of these files. A story's own files are parsed in full at Link, so that faults in them show.
func (p *Program) Load(files ...*File) {
	loaders := make([]loader, len(files))
	for index, file := range files {
		loaders[index] = loader{Program: p, file: file, firstRank: p.NextRanks(len(file.directives))}
		loaders[index].load(0, len(file.directives), true)
	}
	for index := range loaders {
		l := &loaders[index]
		for _, start := range l.postponed {
			l.load(start, l.extent(start), false)
		}
	}
}

// Link links the program, and checks the syntax of the story's Inform 6 that it did not reach.
func (p *Program) Link() {
	for _, name := range p.authored {
		p.Lookup(name)
	}
	p.Program.Link()
}

// load obeys a run of directives. In the first pass it postpones the conditions that a later definition could change.
func (l *loader) load(start, end int, firstPass bool) {
	for index := start; index < end; {
		current := l.file.directives[index]
		next := l.extent(index)
		switch test := current.test; {
		case firstPass && l.mustWait(current, test):
			l.postponed = append(l.postponed, index)
		case test == notConditional:
			l.declare(index)
		case test >= ifNot:
			l.report(current, inter.BadSyntax, "this directive has no #Ifdef or #Iftrue before it")
		default:
			otherwise, closed := l.branchEnd(index + 1)
			if !closed {
				l.report(current, inter.BadSyntax, "this directive has no #Endif")
			}
			parser := l.parserFor(current)
			holds := parser.condition(test)
			if l.recycle(parser.tokens); holds {
				l.load(index+1, otherwise, firstPass)
			} else if otherwise+1 < next {
				l.load(otherwise+1, next-1, firstPass)
			}
		}
		index = next
	}
}

func (l *loader) mustWait(current directive, test conditional) bool {
	switch test {
	case ifDefined, ifNotDefined:
		return !l.Defined(current.name) && !strings.HasPrefix(current.name, "TARGET_") && current.name != "DEBUG"
	case ifTrue, ifFalse:
		return true
	}
	return current.keyword == "undef" && !l.Defined(current.name)
}

// branchEnd finds the #Ifnot or #Endif that ends the branch starting at a directive.
func (l *loader) branchEnd(start int) (int, bool) {
	depth := 0
	for index := start; index < len(l.file.directives); index++ {
		switch test := l.file.directives[index].test; {
		case test >= ifNot && depth == 0:
			return index, true
		case test == endIf:
			depth--
		case test != notConditional && test != ifNot:
			depth++
		}
	}
	return len(l.file.directives), false
}

// extent gives the index after a directive, or after the #Endif of a condition.
func (l *loader) extent(index int) int {
	if test := l.file.directives[index].test; test == notConditional || test >= ifNot {
		return index + 1
	}
	for {
		end, closed := l.branchEnd(index + 1)
		if !closed {
			return end
		}
		if index = end; l.file.directives[end].keyword == "endif" {
			return end + 1
		}
	}
}

func (l *loader) report(at directive, fault inter.Fault, message string) {
	l.Report(fault, l.file.Source, at.start, "%s", message)
}

// parserFor makes a parser that stands after the first token of a directive.
func (l *loader) parserFor(d directive) *parser {
	tokens := tokenise(l.buffer(), l.file.Source, int(d.start), int(d.end), inFile)
	if tokens[0].kind == tokenHash {
		tokens[0].kind = tokenName
	}
	parser := newParser(l.Program, tokens)
	parser.next()
	return &parser
}

func (l *loader) declare(index int) {
	d := l.file.directives[index]
	d.name = l.file.Source.Rename(d.name)
	name, precedence := d.name, l.precedenceOf(d.name)
	keep := false
	switch d.keyword {
	case "[", "constant", "global", "array", "attribute", "property", "class", "lowstring":
	case "default", "stub":
		precedence = inter.Fallback
	case "fake_action":
		name = "##" + name
	case "", "object", "nearby":
		if name == "" {
			name = l.AnonymousName()
		}
		parent := l.placeObject(d, name)
		if l.parents == nil {
			l.parents = map[int]string{}
		}
		l.parents[index] = parent
		keep = !l.file.Source.Library || d.name == "" || parent != ""
	case "verb", "extend":
		if l.TakeVerb != nil {
			l.TakeVerb(func() *inter.Verb { return verbOf(l.parse(d, "")) })
			return
		}
		name, keep = l.AnonymousName(), true
	case "abbreviate", "dictionary", "zcharacter", "statusline":
		name, keep = l.AnonymousName(), true
	default:
		l.obey(d)
		return
	}
	if name == "" {
		l.report(d, inter.BadSyntax, "this directive needs a name")
		return
	}
	if precedence == inter.Replacement {
		if alias := l.replaced[strings.ToLower(name)]; alias != "" {
			l.Alias(name, alias)
		}
	}
	l.Expect(d.reserved)
	declared := l.Declare(name, precedence, l.firstRank+index, l)
	if !declared && precedence != inter.Fallback {
		if earlier, _ := l.PrecedenceOf(name); earlier == precedence {
			l.report(d, inter.DuplicateName, "the name "+name+" is defined twice")
		}
	}
	if keep {
		l.Keep(name)
	}
	if !l.file.Source.Library {
		l.authored = append(l.authored, name)
	}
}

// Generate parses the directive that has a rank, unless the program's memory has it.
func (l *loader) Generate(_ string, rank int) *inter.Definition {
	index := rank - l.firstRank
	if l.Memory == nil || l.file.sum == 0 {
		return l.define(index)
	}
	key := l.file.sum.Int(index)
	if recalled := l.Memory.RecallCode(key); recalled != nil {
		return recalled
	}
	return l.Memory.RecordCode(key, func() *inter.Definition { return l.define(index) })
}

func (l *loader) define(index int) *inter.Definition {
	d := l.file.directives[index]
	d.name = l.file.Source.Rename(d.name)
	return l.parse(d, l.parents[index])
}

func verbOf(definition *inter.Definition) *inter.Verb {
	if definition == nil {
		return nil
	}
	return definition.Verb
}

func (l *loader) precedenceOf(name string) inter.Precedence {
	replaced := false
	if !l.file.Source.Library {
		_, replaced = l.replaced[strings.ToLower(name)]
	}
	if replaced || slices.ContainsFunc(l.file.Replacing, func(other string) bool { return inter.SameName(name, other) }) {
		return inter.Replacement
	}
	if l.file.Source.Library {
		return inter.FromLibrary
	}
	return inter.FromStory
}

// placeObject gives the parent that an object's arrows imply.
func (l *loader) placeObject(d directive, name string) (parent string) {
	s := scanner{source: l.file.Source, text: l.file.Source.Text[:d.end], at: int(d.start)}
	s.next()
	depth := 0
	for token := s.next(); token.is("->"); token = s.next() {
		depth++
	}
	if d.keyword == "nearby" {
		depth = 1
	}
	if depth > len(l.lineage) {
		l.report(d, inter.BadSyntax, "there is no earlier object for these arrows to put this one in")
		return ""
	}
	if depth > 0 {
		parent = l.lineage[depth-1]
	}
	l.lineage = append(l.lineage[:depth], name)
	return parent
}

func (l *loader) parse(d directive, parent string) *inter.Definition {
	parser := l.parserFor(d)
	definition := parser.definition(d)
	if parser.accept(";"); !parser.atEnd() {
		parser.expected("';'")
	}
	if parent != "" {
		definition.Object.Parent = l.Name(parent)
	}
	definition.Story = !l.file.Source.Library
	l.recycle(parser.tokens)
	return definition
}

// obey carries out a directive that defines nothing.
func (l *loader) obey(d directive) {
	parser := l.parserFor(d)
	switch d.keyword {
	case "replace":
		alias := ""
		if parser.next(); parser.peek().kind == tokenName {
			alias = parser.next().text
		}
		l.replaced[strings.ToLower(d.name)] = alias
	case "undef":
		l.Undefine(d.name)
	case "release":
		if release, known := l.Evaluate(parser.expression()); known {
			l.Release = int(release)
		}
	case "serial":
		l.Serial = parser.next().text
	case "message":
		if parser.acceptKeyword("error") || parser.acceptKeyword("fatalerror") {
			l.report(d, inter.BadSyntax, parser.next().text)
		}
	case "include", "link", "import":
		// The run-time already has what that header defines.
		if name := strings.TrimSuffix(parser.next().text, ".h"); d.keyword != "include" || name != "infglk" {
			l.report(d, inter.BadSyntax, "Inform 6 in a story cannot bring in other files")
		}
	}
}
