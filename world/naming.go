package world

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// supply gives a subject a value that no sentence asked for. It yields to any sentence about
// the subject itself, and to one that is certain of its kind.
func (w *World) supply(about subject, value model.PropertyValue) {
	if value.Property == nil {
		return
	}
	known := w.knowledgeOf(about)
	if settled := w.inherited(about, value.Property); known.find(value.Property) == nil &&
		(settled == nil || settled.certainty < certain) {
		known.inferences = append(known.inferences, inference{PropertyValue: value, certainty: likely})
	}
}

func (w *World) supplyState(about subject, role model.Role) {
	if property := w.library[role]; property != nil {
		stored, sense := property.Stored()
		w.supply(about, model.PropertyValue{Property: stored, Holds: sense})
	}
}

func (w *World) supplyText(about subject, role model.Role, text string) {
	value := &model.Text{Typed: model.Typed{Of: w.Kinds.Text}, Plain: text}
	w.supply(about, model.PropertyValue{Property: w.library[role], Value: value})
}

// nameKind supplies the plural by which duplicates of a kind are listed.
func (w *World) nameKind(kind *kinds.Kind) {
	known := w.Story.Known
	if kind != w.Kinds.Object && kind != known.Thing && !kind.Within(known.Room) {
		w.supplyText(subject{kind: kind}, model.PrintedPluralName, kind.Plural)
	}
}

// nameObject supplies an object's printed name and articles from the words that created it.
func (w *World) nameObject(object *model.Instance) {
	about := subject{instance: object}
	facts := w.recordOf(object)
	if facts.proper {
		w.supplyState(about, model.ProperNamed)
	}
	if facts.plural {
		w.supplyState(about, model.PluralNamed)
	}
	if facts.definite || object.Kind.Within(w.Story.Known.Direction) {
		w.supplyText(about, model.IndefiniteArticle, "the")
	}
	printedName := w.library[model.PrintedName]
	if printedName == nil || w.inherited(about, printedName) != nil {
		return
	}
	object.NamedBySource = true
	if facts.namedAfter != nil {
		if owners := w.inherited(subject{instance: facts.namedAfter}, printedName); owners != nil {
			w.nameAfter(object, owners.Value)
			return
		}
	}
	name := about.String()
	if w.Text.SpanFlags(object.Words)&lexer.Punctuation != 0 {
		name = w.Text.Spaced(object.Words)
	}
	if rest, owned := strings.CutPrefix(name, "Your "); owned && !object.Kind.Within(w.Story.Known.Room) {
		// The capital only began a sentence, and "[The ...]" does not bring it back.
		name, object.NamedBySource = "your "+rest, false
	}
	w.supplyText(about, model.PrintedName, name)
}

// nameAfter builds the printed name of a part on that of its owner.
func (w *World) nameAfter(part *model.Instance, ownersName model.Expression) {
	about := subject{instance: part}
	facts := w.recordOf(part)
	if text, ok := ownersName.(*model.Text); ok && text.Plain != "" {
		w.supplyText(about, model.PrintedName, text.Plain+facts.suffix)
		return
	}
	suffix := facts.suffix
	if suffix[0] == '\'' {
		suffix = "[']" + suffix[1:]
	}
	words := w.Text.LexString(`"[printed name of `+facts.namedAfter.Name+`]`+suffix+`"`, part.Sentence.Span)
	value := w.in(part.Sentence).constant(words, w.Kinds.Text)
	if value != nil {
		w.supply(about, model.PropertyValue{Property: w.library[model.PrintedName], Value: value})
	}
}
