package emit

import (
	"strings"

	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// say compiles the items of a say statement, or of a text, which implies no line breaks.
func (r *Routine) say(items []model.SayItem, impliesBreaks bool) {
	sites := segmentSites(items)
	// The flags need no attention straight after literal text, which has just seen to them.
	afterLiteral, hasJumps := false, false
	var nesting sayNesting
	if len(items) == 0 || r.controlOf(items[0]) != notControl {
		r.Code("say__p = 1;")
	}
	for index, item := range items {
		breaks := impliesBreaks && (index+1 == len(items) || !runsOn(items[index+1]))
		if literal, isLiteral := literalOf(item); isLiteral {
			if breaks && endsSentence(literal) {
				literal += "\n"
			}
			r.sayLiteral(literal, index == 0, afterLiteral)
			afterLiteral = true
			continue
		}
		if control := r.controlOf(item); control != notControl {
			r.sayControl(item, control, &nesting)
			afterLiteral = false
			continue
		}
		jumps := r.jumpsWithinText(item)
		hasJumps = hasJumps || jumps
		switch {
		case afterLiteral:
		case jumps && index == 0:
			r.Code("say__p = 1;")
		case jumps:
		case index == 0:
			r.Code("SayStart();")
		default:
			r.Code("ParaContent();")
		}
		afterLiteral = false
		r.enterSegment(item, &nesting)
		inUse := r.temporaries
		r.sayItem(item, sites[index])
		r.temporaries = inUse
		if breaks && r.firstArgumentEndsSentence(item) {
			r.Code("new_line;")
		}
	}
	r.closeConditionals(&nesting)
	if hasJumps {
		r.landJumps()
	}
}

func (r *Routine) sayLiteral(literal string, first, afterLiteral bool) {
	switch {
	case afterLiteral:
		r.Add(r.Print(literal))
	case first:
		r.Add(r.Call("SayString", r.Text(literal)))
	default:
		r.Add(r.Call("SayMore", r.Text(literal)))
	}
}

func (r *Routine) sayItem(item model.SayItem, where *site) {
	switch {
	case item.Call != nil:
		if where == nil {
			where = r.sites.New()
		}
		where.at = item.Call.At
		r.perform(item.Call, where)
	case item.Adjective != nil:
		r.Add(r.Call("SayAdjective", r.adjectiveWord(item.Adjective)))
	default:
		routine := "SayVerb"
		if item.Negated {
			routine = "SayVerbNot"
		}
		var verbs []*inter.Node
		for _, verb := range []*model.Verb{item.Modal, item.Verb} {
			if verb != nil {
				verbs = append(verbs, r.verb(verb))
			}
		}
		r.Add(r.Call(routine, verbs...))
	}
}

func literalOf(item model.SayItem) (string, bool) {
	return item.Literal, item.Call == nil && item.Verb == nil && item.Modal == nil && item.Adjective == nil
}

func phraseOf(item model.SayItem) *model.Phrase {
	if item.Call == nil {
		return nil
	}
	return item.Call.Choices[0].Phrase
}

func runsOn(item model.SayItem) bool {
	if phrase := phraseOf(item); phrase != nil {
		return phrase.RunningOn
	}
	_, isLiteral := literalOf(item)
	return !isLiteral
}

func endsSentence(text string) bool {
	if last := len(text) - 1; last > 0 && strings.IndexByte(`)'"`, text[last]) >= 0 {
		text = text[:last]
	}
	return text != "" && strings.IndexByte(".?!", text[len(text)-1]) >= 0
}

func (r *Routine) firstArgumentEndsSentence(item model.SayItem) bool {
	phrase := phraseOf(item)
	if phrase == nil || phrase.RunningOn || len(phrase.Tokens) == 0 {
		return false
	}
	text, isText := item.Call.Choices[0].Arguments[0].Value.(*model.Text)
	switch {
	case !isText:
		return false
	case text.Response != nil && !text.Response.Original.Empty():
		return endsSentence(r.Story.Text.Quoted(text.Response.Original.Start))
	}
	return endsSentence(text.Plain)
}

// sayValue prints a value as the given kind.
func (r *Routine) sayValue(expression model.Expression, kind *kinds.Kind) *inter.Node {
	if text, isText := expression.(*model.Text); isText {
		if text.Response != nil {
			return r.after(r.Call("ResponseIssue", r.Entity(text.Response)), r.parkForResponse(text.Response)...)
		}
		if len(text.Items) == 0 {
			return r.Print(text.Plain)
		}
	}
	if !kind.IsDefinite() {
		kind = expression.Kind()
	}
	if of, isProperty := expression.(*model.PropertyOf); isProperty && kind == r.Story.Kinds.Text && of.Owner != nil {
		return r.sayProperty(of)
	}
	if kind == r.Story.Kinds.Number {
		return r.Call("SayNumber", r.reference(expression))
	}
	return r.CallValue(r.Data.KindRoutine(kind, SayRoutine), r.Value(expression, kind))
}

// sayProperty prints a text property, with its owner as "the item described".
func (r *Routine) sayProperty(of *model.PropertyOf) *inter.Node {
	if storage := r.directStorage(of); storage != nil {
		return r.Call("SayPropertyOf", r.reference(of.Owner), storage)
	}
	return r.Call("SayGProperty", r.Data.Kind(of.Owner.Kind()), r.reference(of.Owner), r.reference(of.Property))
}
