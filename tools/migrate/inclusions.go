package migrate

import (
	"slices"
	"strings"

	"nib/inter/i6"
	"nib/lexer"
	"nib/sentences"
	"nib/standardrules"
)

// An old inclusion could replace many definitions at once, by standing "instead of" a part of the library or with
// Inform 6's own Replace directive. Today each needs an inclusion of its own, with "replacing".

// divideInclusions does that. The other edits must have been made already.
func (m *migration) divideInclusions() {
	announced := m.announcedReplacements()
	for _, sentence := range m.own {
		place := sentence.Span.Drop(2)
		if sentence.Sort != sentences.Inclusion || m.text.IsAny(place.Start, "when", "replacing") && !place.Empty() {
			continue
		}
		superseding := m.text.HasPrefix(place, "instead of")
		m.divideInclusion(sentence.Span, func(name string) bool { return superseding || announced[strings.ToLower(name)] })
	}
}

// joinInclusions closes the gaps in a routine that is spread over several inclusions. What stood there becomes a comment.
func (m *migration) joinInclusions() {
	for _, run := range m.Continuations() {
		for index := 1; index < len(run) && slices.Contains(m.own, run[0]); index++ {
			_, before := m.text.Inform6(run[index-1].Span.Start + 1)
			_, after := m.text.Inform6(run[index].Span.Start + 1)
			between := strings.TrimSpace(m.file.Content[m.whole(run[index-1]).End:m.text.Range(run[index].Span).Start])
			if between != "" {
				between = "\n! " + strings.ReplaceAll(between, "\n", "\n! ")
			}
			m.edit(before.End, after.Start, between+"\n")
		}
	}
}

// machineTest gives the directive that keeps a replacement for one machine's template from the other's build.
func (m *migration) machineTest(place lexer.Span) []string {
	switch {
	case !m.text.HasPrefix(place, "instead of"):
	case strings.EqualFold(m.text.Raw(place.Last()), `"ZMachine.i6t"`):
		return []string{"#Ifdef TARGET_ZCODE;"}
	case strings.EqualFold(m.text.Raw(place.Last()), `"Glulx.i6t"`):
		return []string{"#Ifdef TARGET_GLULX;"}
	}
	return nil
}

// announcedReplacements gives the names in the Replace directives of the story and all its extensions, and those of the
// entry points, which needed none.
func (m *migration) announcedReplacements() map[string]bool {
	names := map[string]bool{}
	for name, keyword := range m.runtime() {
		names[name] = keyword == "stub"
	}
	for _, sentence := range m.Authored() {
		if sentence.Sort != sentences.Inclusion {
			continue
		}
		code, _ := m.text.Inform6(sentence.Span.Start + 1)
		for _, directive := range i6.Directives(code) {
			if isNeedless(directive, code) && directive.Keyword != "switches" {
				names[strings.ToLower(directive.Name)] = true
			}
		}
	}
	return names
}

// isNeedless is true of the directives that make way for a new definition, and of switches for the inform6 compiler. It
// is false of "Replace New Old;", which keeps the old routine, and has no counterpart today.
func isNeedless(directive i6.Directive, code string) bool {
	const words = 3 // with the semicolon
	return directive.Keyword == "undef" || directive.Keyword == "switches" ||
		directive.Keyword == "replace" && len(i6.Words(code[directive.Start:directive.End])) == words
}

func (m *migration) divideInclusion(inclusion lexer.Span, replaces func(name string) bool) {
	code, whole := m.text.Inform6(inclusion.Start + 1)
	directives := i6.Directives(code)
	if !i6.IsWhole(code) {
		return
	}
	if len(directives) > 0 && !slices.ContainsFunc(directives, func(each i6.Directive) bool { return !isNeedless(each, code) }) {
		where := m.text.Range(inclusion)
		m.edit(where.Start, len(m.file.Content)-len(strings.TrimLeft(m.file.Content[where.End:], ".;\n")), "")
		return
	}
	machine := m.machineTest(inclusion.Drop(2))
	conditions := slices.Clone(machine) // the directives that open each conditional still in force
	openAtEnd := machine                // those of them that were in force at previousEnd
	replaced, previousEnd := "", 0
	for _, directive := range directives {
		text := code[directive.Start:directive.End]
		switch directive.Keyword {
		case "ifdef", "ifndef", "iftrue", "iffalse", "ifv3", "ifv5":
			conditions = append(conditions, text)
			continue // it goes with what follows
		case "ifnot":
			conditions[len(conditions)-1] += " " + text
		case "endif":
			conditions = conditions[:len(conditions)-1]
		case "replace", "undef", "switches":
			if isNeedless(directive, code) {
				m.edit(whole.Start+directive.Start, whole.Start+directive.End, "")
			}
		case "[", "constant", "global", "array":
			// Inform loses a constant that is said to replace one which it does not have.
			isNew := directive.Keyword == "constant" && m.runtime()[strings.ToLower(directive.Name)] == ""
			if isNew || !replaces(directive.Name) || strings.EqualFold(directive.Name, replaced) {
				break
			}
			if replaced != "" {
				// A remark at the end of the last line stays with it, and those beneath go with the next definition.
				at := whole.Start + previousEnd + max(0, strings.IndexByte(code[previousEnd:directive.Start], '\n'))
				m.edit(at, at, strings.Repeat("\n#Endif;", len(openAtEnd))+"\n-) replacing \""+replaced+"\".\n\n"+
					strings.Join(slices.Concat([]string{"Include (-"}, openAtEnd), "\n"))
			}
			replaced = directive.Name
		}
		previousEnd, openAtEnd = directive.End, slices.Clone(conditions)
	}
	if replaced == "" {
		return
	}
	if machine != nil {
		m.edit(whole.Start, whole.Start, "\n"+machine[0])
		m.edit(whole.End, whole.End, "\n#Endif;\n")
	}
	m.edit(whole.End+len("-)"), m.text.Range(inclusion).End, ` replacing "`+replaced+`"`)
}

// runtimeNames gives the keyword that defines each name of the run-time, in lower case.
func runtimeNames() map[string]string {
	names := map[string]string{}
	for _, file := range standardrules.Runtime(false) {
		for _, directive := range i6.Directives(file.Content) {
			if !strings.HasPrefix(directive.Keyword, "if") {
				names[strings.ToLower(directive.Name)] = directive.Keyword
			}
		}
	}
	return names
}
