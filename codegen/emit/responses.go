package emit

import (
	"slices"
	"strings"

	"nib/inter"
	"nib/logic"
	"nib/model"
)

// textRoutine is one of the texts that a response can have, compiled.
type textRoutine struct {
	content *inter.Node
	// The text takes the parked locals of its rule from an array. If it was precompiled, it has only their places.
	array  string
	parked []*model.Local
	places []*inter.Node
}

// ResponseText gives the string or routine that a response starts with.
func (u *Unit) ResponseText(response *model.Response) *inter.Node {
	u.note(request{question: askResponse, entity: response})
	return u.response(response).content
}

// Rewording gives what a response holds once "now" has changed it to a text with substitutions.
func (u *Unit) Rewording(response *model.Response, text *model.Text) *inter.Node {
	return u.responseWording(response, text).content
}

func (u *Unit) response(response *model.Response) *textRoutine {
	if made := u.firstWordings.Get(response); made != nil {
		return made
	}
	compile := func() *textRoutine {
		if response.Value == nil {
			u.Checker.RuleBody(response.Rule)
		}
		return u.responseWording(response, response.Value)
	}
	var made *textRoutine
	if sentence := response.Rule.Sentence; sentence == nil || IsOwn(sentence) || !response.Replacement.Empty() {
		made = compile()
	} else {
		recalled := u.Recall(sentence, identity(response).Text(response.Rule.Routine), func() *inter.Definition {
			made = compile()
			return inter.Constant("", u.shapeOf(made))
		})
		if made == nil {
			shape := recalled.Value
			made = u.textRoutines.With(textRoutine{content: shape.Operands[0], array: shape.Text, places: shape.Operands[1:]})
			u.GiveBack(recalled)
		}
	}
	return u.firstWordings.Set(response, made)
}

// shapeOf describes a compiled text as a tree, which a script can hold.
func (u *Unit) shapeOf(made *textRoutine) *inter.Node {
	parts := append([]*inter.Node{made.content}, made.places...)
	if made.places == nil {
		for _, local := range made.parked {
			parts = append(parts, u.Number(u.placeOf(local)))
		}
	}
	return u.WithText(inter.OpSequence, made.array, parts...)
}

// placeOf tells a local from the others of its rule, by where it is named.
func (u *Unit) placeOf(local *model.Local) int {
	if local.Name.Empty() {
		u.spoil()
	}
	return u.Story.Text.Range(local.Name).Start
}

// parkingOf describes what a rule must do before it issues a response.
func (u *Unit) parkingOf(response *model.Response) *inter.Node {
	var shapes []*inter.Node
	for _, made := range u.appendWordings(make([]*textRoutine, 0, 1), response) {
		if made.array != "" {
			shapes = append(shapes, u.shapeOf(made))
		}
	}
	return u.Block(shapes...)
}

// appendWordings appends every text that a response might have in play.
func (u *Unit) appendWordings(wordings []*textRoutine, response *model.Response) []*textRoutine {
	wordings = append(wordings, u.response(response))
	for _, text := range response.Rewordings {
		wordings = append(wordings, u.responseWording(response, text))
	}
	return wordings
}

// responseWording compiles one of the texts that a response can have.
func (u *Unit) responseWording(response *model.Response, text *model.Text) *textRoutine {
	if found := u.responses[text]; found != nil {
		return found
	}
	made := &textRoutine{content: u.Name("EMPTY_TEXT_PACKED")}
	u.responses[text] = made
	switch {
	case text == nil:
	case len(text.Items) == 0 && text.Plain == "":
		made.content = u.Name("SilentResponse")
	case len(text.Items) == 0:
		made.content = u.plainContent(text)
	default:
		wording := strings.TrimSuffix(response.Rule.Name, " rule") + " " + string(response.Letter)
		printer := u.NewRoutine(u.NewName("Say", wording)).Describe("", u.Owns(text.At))
		printer.parks = true
		made.content = u.Name(printer.name)
		printer.substitute(text)
		made.array = printer.finishParking()
		made.parked = printer.parked
	}
	return made
}

// parkForResponse parks the locals of every text that the response might have by now.
func (r *Routine) parkForResponse(response *model.Response) (steps []*inter.Node) {
	r.note(request{question: askParking, entity: response})
	for _, made := range r.appendWordings(nil, response) {
		if len(made.parked) < len(made.places) {
			made.parked = r.localsAt(made.places, response.Value)
		}
		if r.listening() {
			r.recording.current.supplied = append(r.recording.current.supplied, made.array)
		}
		steps = append(steps, r.park(made.array, made.parked)...)
	}
	return steps
}

// localsAt finds the locals that a precompiled text uses, for a rule that is being compiled afresh.
func (u *Unit) localsAt(places []*inter.Node, text *model.Text) []*model.Local {
	locals := make([]*model.Local, len(places))
	walker := logic.Walker{OnExpression: func(part model.Expression) {
		if value, isLocal := part.(*model.LocalValue); isLocal {
			place := int32(u.placeOf(value.Local))
			if at := slices.IndexFunc(places, func(node *inter.Node) bool { return node.Value == place }); at >= 0 {
				locals[at] = value.Local
			}
		}
	}}
	for _, item := range text.Items {
		if item.Call != nil {
			walker.Expression(item.Call)
		}
	}
	return locals
}
