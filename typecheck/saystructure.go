package typecheck

import (
	"slices"

	"nib/features"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// opening is an "[if ...]", or the beginning of a construction such as "[one of]", that has not yet ended.
type opening struct {
	at lexer.Span
	// construction is empty for an "if".
	construction string
	// finalBranch is set after a plain "[otherwise]".
	finalBranch bool
}

// deepestConstruction is the most constructions that can be open at once.
const deepestConstruction = 32

// checkStructure reports a part of a say construction that is out of its place.
func (c *Checker) checkStructure(items []model.SayItem, whole lexer.Span) {
	if c.body.failed {
		return
	}
	var open []opening
	var fault *Fault
	for _, item := range items {
		if item.Call == nil {
			continue
		}
		phrase := item.Call.Choices[0].Phrase
		if phrase.Segment != model.Whole {
			open, fault = followSegment(open, phrase, item.Call.At)
		} else if !phrase.Template.Empty() && inLibrary(phrase) && phrase.Wording[0].Token == nil {
			open, fault = c.followBranch(open, item.Call)
		}
		if fault == nil && len(open) > deepestConstruction {
			fault = faultf(problems.SayOverComplex, whole,
				"This text nests more than %d constructions. Move some into a 'To say' phrase.", deepestConstruction)
		}
		if fault != nil {
			c.Report(fault)
			return
		}
	}
	if unended := slices.IndexFunc(open, func(o opening) bool { return o.construction != "" }); unended >= 0 {
		at := open[unended].at
		c.Report(faultf(problems.ComplicatedSayStructure3, at, "'[%v]' begins a construction, but nothing in this text ends it.", at))
	}
}

func followSegment(open []opening, phrase *model.Phrase, at lexer.Span) ([]opening, *Fault) {
	if phrase.Segment == model.Beginning {
		return append(open, opening{at: at, construction: phrase.Construction}), nil
	}
	last := len(open) - 1
	if last < 0 || open[last].construction != phrase.Construction {
		code := problems.ComplicatedSayStructure
		if phrase.Segment == model.Ending {
			code = problems.ComplicatedSayStructure2
		}
		return nil, faultf(code, at, "'[%v]' is part of a longer construction, but that is not the one in progress here.", at)
	}
	if phrase.Segment == model.Ending {
		return open[:last], nil
	}
	return open, nil
}

func (c *Checker) followBranch(open []opening, call *model.Call) ([]opening, *Fault) {
	at := call.At
	conditional := len(call.Choices[0].Arguments) > 0
	last := len(open) - 1
	anyIf := slices.ContainsFunc(open, func(o opening) bool { return o.construction == "" })
	inIf := last >= 0 && open[last].construction == ""
	switch c.text.Folded(at.Start) {
	case "if", "unless":
		if inIf {
			return nil, faultf(problems.SayIfNested, at, "One '[if ...]' cannot stand inside another. End the first with '[end if]', "+
				"use '[otherwise if ...]', or move the inner one into a 'To say' phrase.")
		}
		return append(open, opening{at: at}), nil
	case "otherwise", "else":
		switch {
		case !anyIf:
			return nil, faultf(problems.SayOtherwiseWithoutIf, at, "'[%v]' has no '[if ...]' before it in this text.", at)
		case !inIf:
			return nil, faultf(problems.ComplicatedSayStructure5, at,
				"'[%v]' is cut off from its '[if ...]' by '[%v]', which has not ended.", at, open[last].at)
		case open[last].finalBranch && c.Story.Allows(features.UnreachableBranch):
			c.text.Warn(problems.TwoSayOtherwises, at, "'[%v]' comes after a plain '[otherwise]', so it is never said.", at)
			return open, nil
		case open[last].finalBranch:
			return nil, faultf(problems.TwoSayOtherwises, at,
				"'[%v]' comes after a plain '[otherwise]', so it could never be reached.", at)
		}
		open[last].finalBranch = !conditional
	case "end":
		switch {
		case !anyIf:
			return nil, faultf(problems.SayEndIfWithoutSayIf, at, "'[%v]' has no '[if ...]' before it in this text.", at)
		case !inIf:
			return nil, faultf(problems.ComplicatedSayStructure4, at,
				"'[%v]' is cut off from its '[if ...]' by '[%v]', which has not ended.", at, open[last].at)
		}
		return open[:last], nil
	}
	return open, nil
}
