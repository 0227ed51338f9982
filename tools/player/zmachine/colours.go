package zmachine

import "nib/tools/player/display"

// palette has the standard's colours from 2, black, to 9, white, in the form that set_true_colour takes.
var palette = [...]uint16{0x0000, 0x001D, 0x0340, 0x03BD, 0x59A0, 0x7C1F, 0x77A0, 0x7FFF}

const (
	defaultColour, black, white = 1, 2, 9
	trueDefault                 = 0xFFFF
)

func numberedColour(number uint16, present display.Colour) display.Colour {
	switch {
	case number == defaultColour:
		return 0
	case number < black || number > white:
		return present
	}
	return trueColour(palette[number-black], present)
}

// trueColour reads five bits each of blue, green and red.
func trueColour(value uint16, present display.Colour) display.Colour {
	switch {
	case value == trueDefault:
		return 0
	case int16(value) < 0:
		return present
	}
	part := func(shift int) uint32 { return uint32(value>>shift&31) * 255 / 31 }
	return display.RGB(part(0)<<16 | part(5)<<8 | part(10))
}
