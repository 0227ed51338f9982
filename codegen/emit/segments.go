package emit

import (
	"slices"
	"strconv"

	"nib/features"
	"nib/inter/i6"
	"nib/model"
)

// control is the part that "[if]", "[otherwise]" or "[end if]" plays in a text.
type control uint8

const (
	notControl control = iota
	opensConditional
	continuesConditional
	endsConditional
)

// sayNesting has an entry for each construction that is open at some point in
// a text: true for an "[if]", and false for the likes of "[one of]".
type sayNesting []bool

func (n sayNesting) inConditional() bool { return len(n) > 0 && n[len(n)-1] }

func (r *Routine) controlOf(item model.SayItem) control {
	phrase := phraseOf(item)
	if phrase == nil || IsOwn(phrase.Sentence) || len(phrase.Wording[0].Words) == 0 {
		return notControl
	}
	switch r.Story.Text.Spelling(phrase.Wording[0].Words[0]) {
	case "if", "unless":
		return opensConditional
	case "otherwise", "else":
		return continuesConditional
	case "end":
		return endsConditional
	}
	return notControl
}

// sayControl opens or closes a block. The phrase's template gives only the condition.
func (r *Routine) sayControl(item model.SayItem, control control, nesting *sayNesting) {
	invocation := item.Call.Choices[0]
	switch {
	case control == opensConditional:
		r.Code("if ($1) {", r.invokeValue(invocation))
		*nesting = append(*nesting, true)
	case !nesting.inConditional():
	case control == endsConditional:
		r.Code("}")
		*nesting = (*nesting)[:len(*nesting)-1]
	case len(invocation.Arguments) > 0:
		r.Code("} else if ($1) {", r.invokeValue(invocation))
	case r.Story.Allows(features.UnreachableBranch): // Another may follow.
		r.Code("} else if (true) {")
	default:
		r.Code("} else {")
	}
}

// closeConditionals ends each "[if]" that has no "[end if]" in the innermost construction.
func (r *Routine) closeConditionals(nesting *sayNesting) {
	for nesting.inConditional() {
		r.Code("}")
		*nesting = (*nesting)[:len(*nesting)-1]
	}
}

func (r *Routine) enterSegment(item model.SayItem, nesting *sayNesting) {
	phrase := phraseOf(item)
	switch {
	case phrase == nil || phrase.Segment == model.Whole:
	case phrase.Segment == model.Beginning:
		*nesting = append(*nesting, false)
	default:
		r.closeConditionals(nesting)
		if phrase.Segment == model.Ending && len(*nesting) > 0 {
			*nesting = (*nesting)[:len(*nesting)-1]
		}
	}
}

// segmentSites tells each part of a construction such as "[one of]" how many
// alternatives there are, and how it ends.
func segmentSites(items []model.SayItem) map[int]*site {
	var sites map[int]*site
	var open []*site
	for index, item := range items {
		phrase := phraseOf(item)
		if phrase == nil || phrase.Segment == model.Whole {
			continue
		}
		if phrase.Segment == model.Beginning {
			open = append(open, &site{segments: 1})
		}
		if len(open) == 0 {
			continue
		}
		if sites == nil {
			sites = map[int]*site{}
		}
		whole := open[len(open)-1]
		sites[index] = whole
		switch phrase.Segment {
		case model.Continuing:
			sites[index] = &site{segments: whole.segments}
			whole.segments++
		case model.Ending:
			whole.marker = phrase.Marker
			open = open[:len(open)-1]
		}
	}
	return sites
}

// A story that has its own "[if]" writes it with jumps to labels from these counters, as Inform does.
var sayLabels = []string{"Say", "SayX"}

func (r *Routine) jumpsWithinText(item model.SayItem) bool {
	phrase := phraseOf(item)
	if phrase == nil || phrase.Template.Empty() || !IsOwn(phrase.Sentence) {
		return false
	}
	return slices.ContainsFunc(r.template(phrase).Parts, func(part i6.Part) bool {
		return part.Hole != nil && part.Hole.Directive == "label" && slices.Contains(sayLabels, part.Hole.Operand)
	})
}

// landJumps places the labels at the end of a text, which stands in for any "[end if]" that was left out.
func (r *Routine) landJumps() {
	for _, name := range sayLabels {
		if counted := r.Unit.counters[name]; counted != nil {
			r.Code(".$1;", r.Name("L_"+name+strconv.Itoa(counted.value)))
			counted.value++
		}
	}
}
