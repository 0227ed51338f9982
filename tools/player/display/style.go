package display

// Style is the way in which text is set off: some flags, two colours, and the number of its Glk style.
type Style uint64

// The flags, which can be combined.
const (
	Bold Style = 1 << iota
	Italic
	Reverse
	Fixed
)

// A Colour is red, green and blue. The zero Colour is whichever the display prefers.
type Colour uint32

const (
	chosen     Colour = 1 << 24
	colourBits        = 1<<25 - 1

	classShift, inkShift, paperShift = 4, 8, 33
	classBits                        = 0xF
)

// RGB gives the colour 0xRRGGBB.
func RGB(value uint32) Colour {
	return chosen | Colour(value)&(chosen-1)
}

// Value gives a colour as 0xRRGGBB.
func (c Colour) Value() uint32 {
	return uint32(c &^ chosen)
}

// With sets or clears some flags.
func (s Style) With(flags Style, set bool) Style {
	if set {
		return s | flags
	}
	return s &^ flags
}

// Ink is the colour of the letters.
func (s Style) Ink() Colour {
	return Colour(s >> inkShift & colourBits)
}

// Paper is the colour behind the letters.
func (s Style) Paper() Colour {
	return Colour(s >> paperShift & colourBits)
}

// Coloured replaces both colours.
func (s Style) Coloured(ink, paper Colour) Style {
	return s&(1<<inkShift-1) | Style(ink)<<inkShift | Style(paper)<<paperShift
}

// Class is the number of the Glk style.
func (s Style) Class() uint32 {
	return uint32(s >> classShift & classBits)
}

// OfClass gives a style that has only the number of a Glk style.
func OfClass(class uint32) Style {
	return Style(class&classBits) << classShift
}
