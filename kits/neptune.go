package kits

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"nib/problems"
	"nib/source"
)

// neptune is what the Neptune files of all the kits declare.
type neptune struct {
	kinds []*declaration
	// named has the macros and the inventions, whose names begin with "#" and "*".
	named map[string]*declaration
}

type declaration struct {
	// sort is "base", "protocol", "macro" or "invention".
	sort, name string
	where      source.Range
	// commands have their macros expanded.
	commands []command
	// body is the source text of an invention.
	body string
}

type command struct {
	name, value string
	where       source.Range
}

// valuePattern says what a command takes. It is "" for a word that is no command.
func valuePattern(name string) string {
	switch name {
	case "conforms-to", "compatible-with", "comparison-routine", "printing-routine", "printing-routine-for-debugging",
		"parsing-routine", "distinguishing-routine", "recognition-routine":
		return `[A-Za-z_]\w*`
	case "can-coincide-with-property", "can-exchange", "multiple-block", "is-incompletely-defined", "indexed-grey-if-empty":
		return `yes|no`
	case "heap-size-estimate", "small-block-size", "index-priority":
		return `\d+`
	case "constant-compilation-method":
		return `none|literal|quantitative|special`
	case "apply-macro":
		return `#\S+`
	case "invent-source-text":
		return `\*\S+`
	case "singular", "plural", "terms", "default-value", "loop-domain-schema", "comparison-schema", "documentation-reference",
		"index-default-value", "index-maximum-value", "index-minimum-value", "specification-text":
		return `.+`
	}
	return ""
}

// all gives the commands of one name, in order.
func (d *declaration) all(name string) []command {
	return slices.DeleteFunc(slices.Clone(d.commands), func(each command) bool { return each.name != name })
}

// last gives the command that settles a matter. If there is none, it has the usual value and the declaration's place.
func (d *declaration) last(name, usual string) command {
	if given := d.all(name); len(given) > 0 {
		return given[len(given)-1]
	}
	return command{name, usual, d.where}
}

func (s *Set) readKinds(k *kit) {
	for _, name := range k.Details.Kinds {
		if file := s.readFile(filepath.Join(k.folder, "kinds"), k.at(name), name); file != nil {
			s.readNeptune(file)
		}
	}
}

// file: (header "{" (command ":" value | source text)* "}")*
func (s *Set) readNeptune(file *source.File) {
	var open *declaration
	for line, where := range lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '!':
			if open != nil {
				open.body += "\n"
			}
		case open == nil:
			if open = s.readHeader(line, where); open == nil {
				return
			}
		case line == "}":
			s.close(open)
			open = nil
		case open.sort == "invention":
			open.body += "\n" + line
		default:
			s.readCommand(open, line, where)
		}
	}
	if open != nil {
		s.log.Report(problems.NeptuneError, open.where, "This declaration is never closed by a line that holds only '}'.")
	}
}

// header: ("new" | "builtin") ("base" | "protocol" | "constructor" | "punctuation") name | "macro" #name | "invention" *name
func (s *Set) readHeader(line string, where source.Range) *declaration {
	header, opens := strings.CutSuffix(line, "{")
	header = strings.Join(strings.Fields(header), " ")
	valid := regexp.MustCompile(`^((new|builtin) (base|protocol|constructor|punctuation) [A-Za-z_]\w*|macro #\S+|invention \*\S+)$`)
	if !opens || !valid.MatchString(header) {
		s.log.Report(problems.NeptuneError, where, "A declaration begins with a line like 'new base PITCH_TY {', 'macro #NAME {' or "+
			"'invention *NAME {'.")
		return nil
	}
	words := strings.Fields(header)
	d := &declaration{sort: words[len(words)-2], name: words[len(words)-1], where: where}
	switch {
	case words[0] == "builtin":
		s.log.Report(problems.KitUnsupported, where, "nib's built-in kinds are its own, so a kit can declare only 'new' ones.")
	case d.sort == "constructor" || d.sort == "punctuation":
		s.log.Report(problems.KitUnsupported, where, "nib cannot honour a new %s. A kit can add base kinds and protocols.", d.sort)
	}
	return d
}

func (s *Set) readCommand(d *declaration, line string, where source.Range) {
	name, value, _ := strings.Cut(line, ":")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	pattern, meant := valuePattern(name), s.neptune.named[value]
	switch {
	case pattern == "":
		s.log.Report(problems.NeptuneError, where, "'%s' is not a command. Each line here is like 'singular: pitch'.", name)
	case !regexp.MustCompile(`^(` + pattern + `)$`).MatchString(value):
		s.log.Report(problems.NeptuneError, where, "The command '%s' cannot take the value '%s'.", name, value)
	case meant == nil && (name == "apply-macro" || name == "invent-source-text"):
		s.log.Report(problems.NeptuneError, where, "%s must be declared before this, in one of the project's kits.", value)
	case name == "apply-macro":
		d.commands = append(d.commands, meant.commands...)
	default:
		d.commands = append(d.commands, command{name, value, where})
	}
}

func (s *Set) close(d *declaration) {
	if d.sort != "macro" && d.sort != "invention" {
		s.neptune.kinds = append(s.neptune.kinds, d)
		return
	}
	if s.neptune.named == nil {
		s.neptune.named = map[string]*declaration{}
	}
	s.neptune.named[d.name] = d
}

// wordings gives the singular or plural names of a kind.
func (d *declaration) wordings(number string) []string {
	names := strings.Split(d.last(number, "").value, "|")
	for index := range names {
		names[index] = strings.TrimSpace(names[index])
	}
	return names
}

// inventions gives what is to be invented for a kind, by its own wish or that of a protocol declared before it.
func (n neptune) inventions(index int) []command {
	wanted := n.kinds[index].all("invent-source-text")
	for _, conformance := range n.kinds[index].all("conforms-to") {
		if at := slices.IndexFunc(n.kinds[:index], func(d *declaration) bool { return d.name == conformance.value }); at >= 0 {
			wanted = append(wanted, n.inventions(at)...)
		}
	}
	return wanted
}

func (s *Set) writeInventions() {
	for index, d := range s.neptune.kinds {
		if d.sort != "base" {
			continue
		}
		name := d.wordings("singular")[0]
		wildcards := strings.NewReplacer("<kind>", name, "<lower-case-kind>", strings.ToLower(name), "<kind-weak-ID>", d.name,
			"<printing-routine>", d.printer().value, "<comparison-routine>", d.comparer(false).value)
		done := map[string]bool{}
		for _, wish := range s.neptune.inventions(index) {
			if invention := s.neptune.named[wish.value]; !done[wish.value] {
				done[wish.value] = true
				s.insert(invention.where, indentBodies(wildcards.Replace(invention.body)))
			}
		}
	}
}

// indentBodies lays out an invention, in which indentation means nothing, as source text.
func indentBodies(invented string) string {
	var text strings.Builder
	inBody := false
	for line := range strings.Lines(invented) {
		if inBody {
			text.WriteByte('\t')
		}
		text.WriteString(line)
		if line = strings.TrimSpace(line); line != "" {
			inBody = strings.HasSuffix(line, ":") || inBody && strings.HasSuffix(line, ";")
		}
	}
	return text.String()
}
