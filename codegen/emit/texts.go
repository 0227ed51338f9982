package emit

import (
	"strings"

	"nib/inter"
	"nib/lexer"
	"nib/model"
)

// TextConstant gives a handle for some plain text, which all its users share.
func (u *Unit) TextConstant(text string) *inter.Node {
	if text == "" {
		return u.Name("EMPTY_TEXT_VALUE")
	}
	u.note(request{question: askTextConstant, text: text})
	if handle, found := u.texts[text]; found {
		return handle
	}
	handle := u.handle(u.NewName("Text", text), u.Text(text), false)
	u.texts[text] = handle
	return handle
}

func (u *Unit) handle(name string, content *inter.Node, own bool) *inter.Node {
	return u.Define(u.NewArray(name, inter.WordArray, u.PackedText, content).Described("", own))
}

func (u *Unit) plainContent(text *model.Text) *inter.Node {
	if text.Plain == "" {
		return u.Name("EMPTY_TEXT_PACKED")
	}
	return u.Text(text.Plain)
}

func (u *Unit) constantText(text *model.Text) *inter.Node {
	own := u.Owns(text.At)
	// Its items may be being read at this moment.
	if text.Plain != "" || !u.Story.Text.Has(text.At.Start, lexer.WithSubstitution) {
		return u.handle(u.NewName("Text", text.Plain), u.plainContent(text), own)
	}
	name := u.NewName("Text", u.Story.Text.String(text.At))
	content := u.Promise(u.Derived(name, "say"), func(printer string) *inter.Definition {
		routine := u.NewRoutine(printer).Describe("", own)
		routine.substitute(text)
		return routine.Finish()
	})
	return u.handle(name, u.Postpone(content), own)
}

// substitute compiles the body of a text's routine. A story's own Inform 6 can ask to see texts as they were written.
func (r *Routine) substitute(text *model.Text) {
	r.at(text.At)
	if r.showsWording {
		wording := strings.Trim(r.Story.Text.String(text.At), `"`)
		r.Code("if (suppress_text_substitution) return PrintI6Text($1);", r.Text(wording))
	}
	r.say(text.Items, false)
}

// text compiles quoted text in a body. If it uses the body's locals it is
// expanded at once, since they will not last.
func (r *Routine) text(text *model.Text) *inter.Node {
	if text.Response != nil {
		return r.after(r.storedResponse(text.Response), r.parkForResponse(text.Response)...)
	}
	if len(text.Items) == 0 {
		return r.TextConstant(text.Plain)
	}
	if text.Rewords != nil {
		return r.handle(r.Derived(r.root().name, "text"), r.responseWording(text.Rewords, text).content, r.own)
	}
	printer := r.NewRoutine(r.Derived(r.root().name, "say")).Describe("", r.own)
	printer.parks = true
	printer.substitute(text)
	routine := r.Define(printer.finishWith(printer.unpark("LocalParking")))
	if len(printer.parked) == 0 {
		return r.handle(r.Derived(r.root().name, "text"), routine, r.own)
	}
	expansion := r.Call("TextExpand", r.slot(r.Story.Kinds.Text), routine)
	return r.after(expansion, r.park("LocalParking", printer.parked)...)
}
