package glk

import (
	"cmp"

	"nib/tools/player/display"
	"nib/tools/player/remote"
)

const (
	styleNormal       = 0
	styleEmphasized   = 1
	stylePreformatted = 2
	styleHeader       = 3
	styleSubheader    = 4
	styleAlert        = 5
	styleNote         = 6
	styleInput        = 8
	styleCount        = 11
)

const (
	hintIndent = iota
	hintFirstIndent
	hintJustification
	hintSize
	hintWeight
	hintOblique
	hintProportional
	hintInk
	hintPaper
	hintReverse
	hintCount
)

type hint struct {
	value int32
	given bool
}

// A styleSheet is the story's hints for one type of window. A window keeps those that were set when it opened.
type styleSheet [styleCount][hintCount]hint

func (l *Library) setHint(kind windowType, style, which uint32, to hint) {
	if style >= styleCount || which >= hintCount {
		return
	}
	if kind == anyWindow || kind == bufferWindow {
		l.bufferHints[style][which] = to
	}
	if kind == anyWindow || kind == gridWindow {
		l.gridHints[style][which] = to
	}
}

func (s *styleSheet) appearance(style uint32) display.Style {
	if style >= styleCount {
		style = styleNormal
	}
	look := display.OfClass(style)
	switch style {
	case styleEmphasized, styleNote:
		look |= display.Italic
	case styleHeader, styleSubheader, styleAlert, styleInput:
		look |= display.Bold
	case stylePreformatted:
		look |= display.Fixed
	}
	var ink, paper display.Colour
	for which, hint := range s[style] {
		switch {
		case !hint.given:
		case which == hintWeight:
			look = look.With(display.Bold, hint.value > 0)
		case which == hintOblique:
			look = look.With(display.Italic, hint.value != 0)
		case which == hintProportional:
			look = look.With(display.Fixed, hint.value == 0)
		case which == hintReverse:
			look = look.With(display.Reverse, hint.value != 0)
		case which == hintInk:
			ink = display.RGB(uint32(hint.value))
		case which == hintPaper:
			paper = display.RGB(uint32(hint.value))
		}
	}
	return look.Coloured(ink, paper)
}

func (s *styleSheet) shapes() []remote.Shape {
	shapes := make([]remote.Shape, styleCount)
	for style, hints := range s {
		shapes[style] = remote.Shape{
			Size: hints[hintSize].value, Justification: hints[hintJustification].value,
			Indent: hints[hintIndent].value, FirstIndent: hints[hintFirstIndent].value,
		}
	}
	return shapes
}

// measure fails for a colour that the story has not chosen, since the reader may change it at any time.
func (s *styleSheet) measure(style, which uint32) (value uint32, known bool) {
	if style >= styleCount || which >= hintCount {
		return 0, false
	}
	switch look := s.appearance(style); which {
	case hintWeight:
		return truth(look&display.Bold != 0), true
	case hintOblique:
		return truth(look&display.Italic != 0), true
	case hintProportional:
		return truth(look&display.Fixed == 0), true
	}
	hint := s[style][which]
	return uint32(hint.value), hint.given || which != hintInk && which != hintPaper
}

// setStyle chooses one of the Glk styles. Colours that were set directly outlast it.
func (w *window) setStyle(style uint32) {
	look := w.hints.appearance(style)
	look = look.Coloured(cmp.Or(w.direct.Ink(), look.Ink()), cmp.Or(w.direct.Paper(), look.Paper()))
	w.style = look | w.direct&display.Reverse
}

// directColour reads an argument of Gargoyle's extension, in which -1 is the default and -2 is no change.
func directColour(argument uint32, present display.Colour) display.Colour {
	switch {
	case int32(argument) == -1:
		return 0
	case int32(argument) < 0:
		return present
	}
	return display.RGB(argument)
}

func (l *Library) callOnStyles(function selector, args *arguments) uint32 {
	switch function {
	case callStylehintSet:
		l.setHint(windowType(args[0]), args[1], args[2], hint{int32(args[3]), true})
	case callStylehintClear:
		l.setHint(windowType(args[0]), args[1], args[2], hint{})
	case callStyleDistinguish:
		if w := l.windows.find(args[0]); w != nil && l.page != nil {
			return truth(w.hints.appearance(args[1])^display.OfClass(args[1]) != w.hints.appearance(args[2])^display.OfClass(args[2]))
		}
	case callStyleMeasure:
		if w := l.windows.find(args[0]); w != nil && l.page != nil {
			value, known := w.hints.measure(args[1], args[2])
			if known {
				l.store(args[3], value)
			}
			return truth(known)
		}
	case callSetColours, callSetReverse, callSetHyperlink:
		l.setPen(function, l.current, args[0], args[1])
	case callSetColoursStream, callSetReverseStream, callSetHyperlinkStream:
		l.setPen(function, l.streams.find(args[0]), args[1], args[2])
	}
	return 0
}

func (l *Library) setPen(function selector, target *stream, first, second uint32) {
	if target == nil || target.window == nil {
		return
	}
	w := target.window
	switch function {
	case callSetColours, callSetColoursStream:
		w.direct = w.direct.Coloured(directColour(first, w.direct.Ink()), directColour(second, w.direct.Paper()))
	case callSetReverse, callSetReverseStream:
		w.direct = w.direct.With(display.Reverse, first != 0)
	default:
		w.grid.Link = first
	}
	w.setStyle(w.style.Class())
}
