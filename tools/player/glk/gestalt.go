package glk

import (
	"unicode"

	"nib/tools/player/display"
)

const (
	gestaltVersion           = 0
	gestaltCharInput         = 1
	gestaltLineInput         = 2
	gestaltCharOutput        = 3
	gestaltMouseInput        = 4
	gestaltTimer             = 5
	gestaltGraphics          = 6
	gestaltDrawImage         = 7
	gestaltSound             = 8
	gestaltSoundVolume       = 9
	gestaltSoundNotify       = 10
	gestaltHyperlinks        = 11
	gestaltHyperlinkInput    = 12
	gestaltTransparency      = 14
	gestaltUnicode           = 15
	gestaltUnicodeNorm       = 16
	gestaltLineInputEcho     = 17
	gestaltLineTerminators   = 18
	gestaltLineTerminatorKey = 19
	gestaltDateTime          = 20
	gestaltSound2            = 21
	gestaltResourceStream    = 22
	gestaltGraphicsCharInput = 23
	gestaltDirectColours     = 0x1100

	version    = 0x00070600
	exactPrint = 2
)

func (l *Library) gestalt(question uint32, character rune, glyphCount buffer) uint32 {
	printable := character >= ' ' && character <= unicode.MaxRune && !unicode.IsControl(character)
	switch question {
	case gestaltVersion:
		return version
	case gestaltCharInput:
		return truth(printable || character == keyReturn || l.page != nil && pageHasKey(character))
	case gestaltLineInput:
		return truth(printable)
	case gestaltCharOutput:
		if glyphCount.address != 0 {
			l.fill(glyphCount, []rune{rune(truth(printable))})
		}
		return exactPrint * truth(printable || character == '\n')
	case gestaltUnicode, gestaltUnicodeNorm, gestaltDateTime, gestaltResourceStream:
		return 1
	case gestaltDirectColours:
		return truth(l.display.Layout() == display.WithPanes)
	}
	return truth(l.page != nil && pageOffers(question, character))
}

func pageOffers(question uint32, detail rune) bool {
	switch kind := windowType(detail); question {
	case gestaltTimer, gestaltGraphics, gestaltTransparency, gestaltGraphicsCharInput, gestaltSound, gestaltSound2,
		gestaltSoundVolume, gestaltSoundNotify, gestaltHyperlinks, gestaltLineInputEcho, gestaltLineTerminators:
		return true
	case gestaltMouseInput:
		return kind == gridWindow || kind == graphicsWindow
	case gestaltDrawImage:
		return kind == bufferWindow || kind == graphicsWindow
	case gestaltHyperlinkInput:
		return kind == bufferWindow || kind == gridWindow
	case gestaltLineTerminatorKey:
		return detail == display.KeyEscape || isFunctionKey(detail)
	}
	return false
}

// pageHasKey leaves out Tab, which moves about the page.
func pageHasKey(key rune) bool {
	return key <= display.KeyLeft && key >= display.KeyEnd && key != display.KeyTab || isFunctionKey(key)
}

func isFunctionKey(key rune) bool {
	return key <= display.KeyFunction1 && key > display.KeyFunction1-12
}
