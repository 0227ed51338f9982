package textual

import (
	"math"
	"strconv"
	"strings"

	"nib/inter"
	"nib/target/textual/syntax"
)

func (r *reader) value(at *line, parsed syntax.IValueContext) *inter.Node {
	if parsed == nil {
		return nil
	}
	switch text := parsed.GetText(); {
	case parsed.Name() != nil:
		return r.named(at, text)
	case parsed.TEXT() != nil:
		return r.Text(unquote(text))
	case parsed.NUMBER() != nil:
		base := 10
		if len(text) > 1 && (text[1] == 'x' || text[1] == 'b') {
			base = 0
		}
		if number, err := strconv.ParseInt(text, base, 64); err == nil && number >= math.MinInt32 && number <= math.MaxUint32 {
			return r.Number(int(number))
		}
	case text == "!undef":
		return r.Number(0)
	case strings.HasPrefix(text, "dwp"):
		return r.PluralWord(unquote(text))
	case strings.HasPrefix(text, "dw"):
		return r.Word(unquote(text))
	case strings.HasPrefix(text, "glob"):
		return r.glob(unquote(text))
	case strings.HasPrefix(text, "r"):
		if number, err := strconv.ParseFloat(unquote(text), 32); err == nil {
			return r.Number(int(math.Float32bits(float32(number))))
		}
	}
	r.fail(at, "%s is not a value", parsed.GetText())
	return r.Number(0)
}

// glob reads Inform 6: a value, or statements if it ends with a semicolon.
func (r *reader) glob(inform6 string) *inter.Node {
	stream := r.NewStream()
	for _, part := range r.ParseTemplate(&inter.Source{Text: inform6}).Parts {
		stream.Tokens(part.Tokens)
	}
	if r.routine != nil && strings.HasSuffix(inform6, ";") {
		return stream.Statements()
	}
	return stream.Expression()
}

func globText(parsed syntax.IValueContext) string {
	if text := parsed.GetText(); strings.HasPrefix(text, `glob"`) {
		return unquote(text)
	}
	return ""
}

func (r *reader) named(at *line, name string) *inter.Node {
	if local, isLocal := r.locals[name]; isLocal {
		name = local
	} else {
		name = r.flatten(name)
	}
	node := r.Name(name)
	node.Source, node.Value = r.source, at.offset
	if strings.HasPrefix(name, "##") {
		node.Op = inter.OpAction
	}
	return node
}

func (r *reader) constant(at *line, parsed *syntax.ConstantContext) {
	written := parsed.Name().GetText()
	name := written
	if written[0] != '^' {
		name = r.flatten(written)
	}
	switch contents := parsed.Extended().(type) {
	case *syntax.PlainContext:
		if directives, found := strings.CutPrefix(globText(contents.Value()), directivesMark); found {
			r.insert(directives + ";")
			return
		}
		value := r.value(at, contents.Value())
		switch action, isAction := strings.CutPrefix(written, "##"); {
		case written[0] == '^':
			r.noteMetadata(written[1:], value)
		case isAction && strings.HasSuffix(parsed.GetText(), "__fake_action"):
			r.define(at, inter.FakeAction(action))
		case isAction:
			r.define(at, inter.Action(action))
		default:
			r.defineUnlessGlob(at, inter.Constant(name, value))
		}
	case *syntax.ExtentContext:
		layout := layoutOf(contents.GetUnit().GetText() == "bytes", contents.GetBounded() != nil)
		r.define(at, inter.BlankArray(name, layout, r.value(at, contents.Value())))
	case *syntax.ListContext:
		if values := contents.AllValue(); contents.GetForm().GetText() == "grammar{" && len(values) == 1 && globText(values[0]) != "" {
			r.insert("Verb " + globText(values[0]) + ";")
			return
		}
		var entries []*inter.Node
		for _, entry := range contents.AllValue() {
			entries = append(entries, r.value(at, entry))
		}
		r.list(at, name, contents.GetForm().GetText(), contents.GetBounded() != nil, entries)
	}
}

func layoutOf(bytes, bounded bool) inter.Layout {
	switch {
	case bytes && bounded:
		return inter.StringArray
	case bytes:
		return inter.ByteArray
	case bounded:
		return inter.TableArray
	}
	return inter.WordArray
}

func (r *reader) list(at *line, name, form string, bounded bool, entries []*inter.Node) {
	calculation, isCalculation := byName(calculations())[form]
	switch {
	case form == "{", form == "bytes{", form == "struct{":
		r.define(at, inter.Array(name, layoutOf(form == "bytes{", bounded), entries...))
	case form == inlineList:
		r.inline[name] = entries
	case isCalculation && len(entries) > 0:
		value := entries[0]
		for _, entry := range entries[1:] {
			value = r.Binary(calculation.op, value, entry)
		}
		r.define(at, inter.Constant(name, value))
	case isCalculation:
		r.fail(at, "a calculated value needs at least one entry")
	case form == "grammar{":
		r.fail(at, "nib reads a grammar{ } list only as one glob of Inform 6")
	default:
		r.fail(at, "Inter has no %s } list", form)
	}
}
