package migrate

import (
	"slices"
	"strings"

	"nib"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// mend compiles the subject as modern text and mends what it can, until no more can be. It gives the last compilation.
func (r *Result) mend(subject *Subject) *nib.Result {
	// One fault hides another, but seldom many deep.
	const mostRounds = 12
	for round := 0; ; round++ {
		today := subject.Options
		today.Dialect, today.Strictness = nib.Modern, nib.Strict
		compiled := nib.Compile(subject.Project, today)
		if subject.Options.Dialect == nib.Modern {
			return compiled
		}
		if !compiled.Failed() {
			compiled.Problems = drift(*subject)
		}
		if len(compiled.Problems) == 0 || round == mostRounds || !r.pass(subject, func(m *migration) { m.mendAll(compiled.Problems) }) {
			return compiled
		}
	}
}

func (m *migration) mendAll(list []*problems.Problem) {
	if m.isMain {
		m.supplyInform6(list)
	}
	mended := map[*sentences.Sentence]bool{}
	for _, problem := range list {
		sentence := m.sentenceAt(problem.Range)
		if problem.Code == problems.TableValueBelowKind {
			m.moveKindToHeading(problem.Notes[0].Range)
		} else if sentence != nil && !mended[sentence] {
			before := len(m.edits)
			m.mendOne(problem, sentence)
			mended[sentence] = len(m.edits) > before
		}
	}
}

func (m *migration) mendOne(problem *problems.Problem, sentence *sentences.Sentence) {
	switch problem.Code {
	case problems.NotPortable:
		if fix := problem.Fix; fix != nil && fix.Range.File.Path == m.file.Path {
			m.edit(fix.Range.Start, fix.Range.End, fix.Replacement)
		}
	case problems.CalledWithoutKind:
		m.nameBeforePlace(sentence)
	case problems.ActionAlreadyExists:
		if earlier := problem.Notes[0].Range; strings.EqualFold(earlier.File.Content[earlier.Start:earlier.End], m.written(sentence.Span)) {
			m.setAside(sentence)
		}
	case problems.APWithDisjunction, problems.APUnknown:
		m.shareNouns(sentence)
	case problems.LateSubstitute:
		m.listInstead(sentence)
	case problems.PropertyNotPermitted:
		m.permitProperty(sentence)
	case problems.ParaEndsInColon:
		m.edit(problem.Range.Start, problem.Range.End, ".")
	case problems.TableKindBelowValue, problems.TableKindTwice:
		m.edit(problem.Range.Start, problem.Range.End, "--")
	case problems.NotOldCommand, problems.NoSuchRuleExists, problems.PlaceWithMissingRule:
		// The old dialects take no notice of these sentences.
		if sentence.Sort == sentences.Assertion {
			m.setAside(sentence)
		}
	}
}

// sentenceAt gives the sentence of this file in which a problem starts.
func (m *migration) sentenceAt(where source.Range) *sentences.Sentence {
	if where.File == nil || where.File.Path != m.file.Path {
		return nil
	}
	var found *sentences.Sentence
	latest := -1
	for _, sentence := range m.own {
		if start := m.text.Range(sentence.Span).Start; latest < start && start <= where.Start {
			found, latest = sentence, start
		}
	}
	return found
}

// setAside makes a sentence into a comment.
func (m *migration) setAside(sentence *sentences.Sentence) {
	where := m.whole(sentence)
	m.edit(where.Start, where.Start, "[")
	m.edit(where.End, where.End, "]")
}

// nameBeforePlace turns "There is a lamp in the Hall called X" into "A lamp called X is in the Hall".
func (m *migration) nameBeforePlace(sentence *sentences.Sentence) {
	parts, found := m.text.Match(sentence.Span, "there {is/are} ... called ...")
	if !found {
		return
	}
	verb, described, name := parts[0], parts[1], parts[2]
	made := m.compiled().instanceNamedAt(m.text.Range(name))
	if made == nil {
		return
	}
	// An adjective such as "fixed in place" may come before the kind.
	rest, hasKind := described, false
	for kind := made.Kind; kind != nil && !hasKind; kind = kind.Parent {
		if at := m.text.Find(described, lastWord(kind.Name), lastWord(kind.Plural)); at != lexer.NotFound {
			rest, hasKind = described.From(at), true
		}
	}
	place := m.text.Find(rest, "in", "inside", "on", "part", "carried", "worn", "held")
	if place == lexer.NotFound || place == described.Start {
		return
	}
	subject := m.written(described.Before(place))
	if !hasKind {
		subject += " " + made.Kind.Name // Inform needs a kind before "called"
	}
	m.replace(sentence.Span, strings.ToUpper(subject[:1])+subject[1:]+" called "+m.written(name)+" "+m.written(verb)+" "+
		m.written(described.From(place)))
}

func lastWord(name string) string {
	return strings.ToLower(name[strings.LastIndexByte(name, ' ')+1:])
}

// shareNouns turns "taking the cup or pushing the cup" into "taking or pushing the cup". An alternative that could not
// have those nouns never applied, and goes.
func (m *migration) shareNouns(sentence *sentences.Sentence) {
	pattern, _, _ := m.text.Cut(sentence.Span, "when", "while", "during", "(")
	if pattern.Empty() {
		pattern = sentence.Span
	}
	rule := m.compiled().ruleAt(m.text.Range(sentence.Span))
	if rule == nil || rule.Action == nil || len(rule.Action.Actions) < 2 {
		return
	}
	actions, rest := rule.Action.Actions, pattern
	var starts []int32
	for _, action := range actions {
		first, _, _ := strings.Cut(action.Name, " ")
		at := m.text.Find(rest, first)
		if at == lexer.NotFound {
			return
		}
		starts, rest = append(starts, at), rest.After(at)
	}
	for index, action := range actions[:len(actions)-1] {
		alternative := lexer.Span{Start: starts[index], End: starts[index+1]}
		for m.text.IsAny(alternative.Last(), ",", "or") {
			alternative.End--
		}
		switch {
		case rule.Action.Second != nil && len(action.Nouns) < 2:
			m.edit(m.text.Range(alternative).Start, m.text.Range(lexer.One(starts[index+1])).Start, "")
		case len(action.Nouns) < 2:
			m.replace(alternative, m.written(alternative.Take(len(strings.Fields(action.Name)))))
		default:
			m.replace(alternative, m.written(alternative.Take(1))+action.Name[len(m.text.Folded(alternative.Start)):])
		}
	}
}

// listInstead makes a substitution that has no condition into a listing, which does not mind the order of the rules.
func (m *migration) listInstead(sentence *sentences.Sentence) {
	parts, found := m.text.Match(sentence.Span, "... {substitutes} for ...")
	if !found || m.compiled().Failed() {
		return
	}
	for _, rule := range m.compiled().Story.Rules {
		if rule.Rulebook != nil && strings.EqualFold(rule.Name, m.text.FoldedString(m.text.StripThe(parts[2]))) {
			m.replace(parts[1].Union(parts[2]), "is listed instead of "+m.written(parts[2])+" in the "+rule.Rulebook.Name+" rules")
			return
		}
	}
}

// permitProperty declares the either/or properties that a sentence gives to something whose kind lacks them.
func (m *migration) permitProperty(sentence *sentences.Sentence) {
	subject, rest, found := m.text.Cut(sentence.Span, "is", "are")
	if !found {
		return
	}
	owner := m.compiled().instanceNamedAt(m.text.Range(subject))
	if owner == nil {
		return
	}
	for _, property := range owner.Provides {
		if property.EitherOr && strings.Contains(" "+m.text.FoldedString(rest)+" ", " "+strings.ToLower(property.Name)+" ") &&
			!slices.ContainsFunc(m.own, func(other *sentences.Sentence) bool {
				return m.text.Says(other.Span, m.text.FoldedString(subject)+" can be "+strings.ToLower(property.Name))
			}) {
			at := m.text.Range(sentence.Span).Start
			m.edit(at, at, m.written(subject)+" can be "+property.Name+". ")
		}
	}
}
