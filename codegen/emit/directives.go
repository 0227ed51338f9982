package emit

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/inter/i6"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

func (e *expansion) report(code problems.Code, hole *i6.Hole, format string, name string) {
	where := e.words(e.template.source, hole.Offset, max(1, len(hole.Directive)+len(hole.Operand)))
	report := e.Story.Text.Report(code, where, format, name)
	if sentence := e.invocation.Phrase.Sentence; sentence != nil {
		report.Note(sentence.Span, "This is the phrase being defined.")
	}
	if !e.invocation.At.Empty() {
		report.Note(e.invocation.At, "It is used here.")
	}
}

// codeFor gives the problem code that Inform has for the misuse of one directive, or else the general one.
func codeFor(directive string, general problems.Code) problems.Code {
	switch directive {
	case "":
		return problems.BadInlineExpansion
	case "copy":
		return problems.InlineCopy
	case "matches-description":
		return problems.InlineMatchesDescription
	case "now-matches-description":
		return problems.InlineNowMatchesDescription
	case "erase":
		return problems.EraseWithdrawn
	case "rescale":
		return problems.RescaleWithdrawn
	}
	return general
}

// directive fills "{-directive:operand:second}".
func (e *expansion) directive(hole *i6.Hole) {
	if e.argumentDirective(hole) || e.kindDirective(hole) || e.counterDirective(hole) || e.variableDirective(hole) {
		return
	}
	switch hole.Directive {
	case "open-brace":
		e.out.Code("{")
	case "close-brace":
		e.out.Code("}")
	case "block":
		if !e.hadBlock {
			e.hadBlock = true
			e.block(e.site.body)
		}
	case "segment-count":
		e.out.Tree(e.Number(e.site.segments))
	case "final-segment-marker":
		if e.site.marker == "" {
			e.out.Code("NULL")
		} else {
			e.out.Code(e.site.marker)
		}
	case "list-together":
		if hole.Operand != "articled" && hole.Operand != "unarticled" {
			e.report(problems.InlineListTogether, hole,
				"'{-list-together}' takes 'articled' or 'unarticled', and not '%s'.", hole.Operand)
		}
		e.out.Tree(e.groupingKey(hole.Operand == "articled"))
	case "arithmetic-operation":
		var right model.Expression
		if hole.Second != "" {
			right = e.argument(hole, hole.Second).Value
		}
		left := e.argument(hole, hole.Operand).Value
		e.out.Tree(e.arithmetic(e.invocation.Phrase.Operation, left, right, e.invocation.Result))
	case "primitive-definition":
		e.primitive(hole)
	case "backspace", "erase", "rescale", "delete":
		e.report(codeFor(hole.Directive, problems.BackspaceWithdrawn), hole,
			"The directive '{-%s}' has been withdrawn, and has no replacement.", hole.Directive)
	default:
		e.report(problems.BadInlineTag, hole, "There is no directive '{-%s}'.", hole.Directive)
	}
}

// argumentDirective handles the directives that compile one token in a special way.
func (e *expansion) argumentDirective(hole *i6.Hole) bool {
	argument := func() model.Argument { return e.argument(hole, hole.Operand) }
	switch hole.Directive {
	case "by-value":
		e.byValue(argument())
	case "by-reference":
		e.out.Tree(e.Value(argument().Value, argument().Wanted))
	case "lvalue-by-reference":
		// A snippet that stands for a text is changed only in a copy.
		value := argument().Value
		e.out.Tree(e.cast(e.changeable(value), value.Kind(), argument().Wanted, value.Span()))
	case "by-reference-blank-out":
		e.out.Tree(e.accessEntry(argument().Value, blankEntry))
	case "reference-exists":
		e.out.Tree(e.accessEntry(argument().Value, testEntry))
	case "box-quotation-text":
		e.out.Tree(e.boxedQuotation(argument().Value))
	case "try-action":
		e.emit(e.try(argument().Value, false))
	case "try-action-silently":
		e.emit(e.try(argument().Value, true))
	case "return-value":
		e.out.Tree(e.returned(argument().Value))
	case "return-value-from-rule":
		e.out.Tree(e.Value(argument().Value, e.ruleResult()))
	case "property-holds-block-value":
		kind := argument().Value.Kind()
		e.out.Tree(e.Bool(kind.Is(kinds.Property) && kind.Terms[0].OnHeap()))
	case "mark-event-used":
		e.out.Tree(e.reference(argument().Value))
	case "say":
		e.emit(e.sayValue(argument().Value, e.kind(hole.Second)))
	case "show-me":
		if e.Debug {
			e.emit(e.showMe(argument().Value))
		}
	default:
		return false
	}
	return true
}

func (e *expansion) kindDirective(hole *i6.Hole) bool {
	routine := func(which KindRoutine) *inter.Node { return e.Data.KindRoutine(e.kind(hole.Operand), which) }
	switch hole.Directive {
	case "new":
		if kind := e.kind(hole.Operand); kind.OnHeap() {
			e.out.Tree(e.Call("BlkValueReset", e.slot(kind)))
		} else {
			e.out.Tree(e.Data.Default(kind))
		}
	case "new-list-of":
		e.out.Tree(e.listOf(e.invocation.Arguments[0].Value, e.kind(hole.Operand)))
	case "printing-routine":
		e.out.Tree(routine(SayRoutine))
	case "ranger-routine":
		e.out.Tree(routine(RangerRoutine))
	case "next-routine":
		e.out.Tree(routine(NextRoutine))
	case "previous-routine":
		e.out.Tree(routine(PreviousRoutine))
	case "strong-kind":
		e.out.Tree(e.Data.Kind(e.kind(hole.Operand)))
	case "weak-kind":
		if kind := e.kind(hole.Operand); hole.Operand == "rule-return-kind" {
			e.out.Tree(e.Data.Kind(kind))
		} else {
			e.out.Tree(e.Data.WeakKind(kind))
		}
	default:
		return false
	}
	return true
}

func (e *expansion) variableDirective(hole *i6.Hole) bool {
	variable := func() model.Expression { return e.argument(hole, hole.Operand).Value }
	switch hole.Directive {
	case "my":
		e.out.Tree(e.my(hole.Operand, hole.Second).node)
	case "unprotect":
	case "copy":
		e.emit(e.copy(hole, variable()))
	case "initialise":
		target := variable()
		kind := target.Kind()
		if hole.Second != "" {
			kind = e.kind(hole.Second)
		}
		if kind.OnHeap() {
			e.emit(e.Call("BlkValueReset", e.reference(target)))
		} else {
			e.emit(e.store(target, e.Data.Default(kind)))
		}
	case "matches-description":
		e.out.Tree(e.matches(variable(), e.argument(hole, hole.Second).Value))
	case "now-matches-description":
		if description, ok := e.argument(hole, hole.Second).Value.(*model.Description); ok {
			e.bind(description.Variable, binding{place: e.reference(variable())})
			e.make(description.Holds, true, description.At)
		}
	default:
		return false
	}
	return true
}

func (e *expansion) copy(hole *i6.Hole, target model.Expression) *inter.Node {
	name := strings.TrimLeft(hole.Second, "+-")
	var value model.Expression
	if name != "" {
		value = e.argument(hole, name).Value
	}
	switch {
	case strings.HasPrefix(hole.Second, "+"):
		return e.adjust(target, kinds.Plus, value)
	case strings.HasPrefix(hole.Second, "-"):
		return e.adjust(target, kinds.Minus, value)
	case value == nil:
		e.report(problems.InlineCopy, hole, "'{-copy:%s}' does not say what to copy.", hole.Operand)
		return nil
	}
	return e.assign(target, value)
}

func (e *expansion) accessEntry(expression model.Expression, access entryAccess) *inter.Node {
	if entry, ok := expression.(*model.TableEntry); ok {
		return e.tableEntry(entry, access, nil)
	}
	e.Story.Text.Report(problems.TypeMismatch, expression.Span(), "'%v' is not an entry in a table.", expression.Span())
	return e.Number(0)
}

// boxedQuotation gives a routine that displays the lines of a literal text, just as they are written.
func (e *expansion) boxedQuotation(expression model.Expression) *inter.Node {
	text, ok := expression.(*model.Text)
	if !ok {
		e.Story.Text.Report(problems.Misboxed, expression.Span(),
			"A boxed quotation has to be written out in quotation marks, and '%v' is not.", expression.Span())
		return e.Number(0)
	}
	if text.Plain == "" && len(text.Items) == 0 {
		e.Story.Text.Report(problems.EmptyQuotationBox, expression.Span(), "A boxed quotation needs some text to go in the box.")
	}
	var lines []*inter.Node
	raw := strings.Trim(e.Story.Text.Raw(text.At.Start), `"`)
	for line := range strings.SplitSeq(raw, "\n") {
		lines = append(lines, e.Text(strings.TrimSpace(line)))
	}
	definition := inter.Routine(e.Derived(e.root().name, "box"), nil, e.Block(e.New(inter.OpBox, lines...)))
	return e.Define(definition.Described("", e.own))
}

// groupingKey gives a text that no other group has, whose routine tells the list writer about articles.
func (e *expansion) groupingKey(articled bool) *inter.Node {
	body := e.Block(e.Return(e.Call("ListGroupInline", e.Bool(articled))))
	routine := e.Define(inter.Routine(e.Derived(e.root().name, "group"), nil, body).Described("", e.own))
	return e.handle(e.Derived(routine.Text, "key"), routine, e.own)
}

// counter numbers the uses of a template, and may give each some storage.
type counter struct {
	value, words int
	array        string
	// borrowed is set if another routine defines the array.
	borrowed bool
}

func (e *expansion) counterDirective(hole *i6.Hole) bool {
	if hole.Directive != "label" && !strings.Contains(hole.Directive, "counter") {
		return false
	}
	counted := e.counter(hole.Operand)
	switch hole.Directive {
	case "label":
		e.out.Tree(e.Name("L_" + hole.Operand + strconv.Itoa(counted.value)))
	case "counter":
		e.out.Tree(e.Number(counted.value))
	case "counter-up":
		counted.value++
	case "counter-down", "zero-counter":
	case "counter-storage":
		e.out.Tree(e.Name(e.storageOf(counted)))
	case "counter-makes-array":
		words, _ := strconv.Atoi(hole.Second)
		counted.words = max(counted.words, words, 1)
		e.storageOf(counted)
	default:
		return false
	}
	return true
}

// counter keeps the library's counters within one routine, so that adding a
// text renumbers nothing elsewhere. An author's may number things across the story.
func (e *expansion) counter(name string) *counter {
	unit := e.Unit
	unit.note(request{question: askCounter, text: name})
	if counted := unit.counters[name]; counted != nil {
		return counted
	}
	if e.template.source.Library {
		root := e.root()
		if root.counters == nil {
			root.counters = map[string]*counter{}
		}
		if root.counters[name] == nil {
			root.counters[name] = &counter{}
		}
		return root.counters[name]
	}
	counted := &counter{array: "I7_ST_" + name}
	unit.counters[name] = counted
	unit.DeferLate(counted.array, func() *inter.Definition { return unit.counterArray(counted, true) })
	return counted
}

func (e *expansion) storageOf(counted *counter) string {
	if counted.array != "" {
		return counted.array
	}
	// Every instance of a generic phrase counts through one "[one of]" together.
	var at lexer.Span
	if e.site != nil {
		at = e.site.at
	}
	if counted.array, counted.borrowed = e.states[at]; !counted.borrowed {
		counted.array = e.Derived(e.root().name, "state")
	}
	if !at.Empty() {
		e.spoil()
		e.states[at] = counted.array
	}
	return counted.array
}

func (u *Unit) counterArray(counted *counter, own bool) *inter.Definition {
	size := max(counted.words, 1) * (counted.value + 1)
	return inter.BlankArray(counted.array, inter.WordArray, u.Number(size)).Described("", own)
}

func (r *Routine) defineCounters(counters map[string]*counter) {
	for _, counted := range counters {
		if counted.array != "" && !counted.borrowed {
			r.Define(r.counterArray(counted, r.own))
		}
	}
}
