package zmachine

import (
	"strconv"

	"nib/inter/zop"
	"nib/tools/player/display"
)

const (
	normalFont = 1
	fixedFont  = 4

	screenStream     = 1
	transcriptStream = 2
	memoryStream     = 3
	deepestCapture   = 16
)

// screen is the state of the windows and output streams.
type screen struct {
	display       display.Display
	upper         display.Grid
	inUpperWindow bool
	style         display.Style
	font          uint16
	muted         bool
	captures      []int // the tables that output is being sent to; only the last receives it
	// upperHeight is the height that the story last asked for, and seenHeight the height at the last input.
	upperHeight, seenHeight int
}

func (m *Machine) textInstruction(code zop.Code, given *operands) {
	a, b, c, d := given.values[0], given.values[1], given.values[2], given.values[3]
	switch code {
	case zop.Print:
		m.pc = m.printString(m.pc, false)
	case zop.PrintRet:
		m.printString(m.pc, false)
		m.print('\n')
		m.leave(1)
	case zop.PrintAddr:
		m.printString(int(a), false)
	case zop.PrintPaddr:
		m.printString(int(a)*m.packing, false)
	case zop.PrintObj:
		if table := int(m.relative(a, propertiesField)); table != 0 && m.memory[table] != 0 {
			m.printString(table+1, false)
		}
	case zop.NewLine:
		m.print('\n')
	case zop.PrintChar:
		m.printZSCII(a)
	case zop.PrintUnicode:
		m.print(rune(a))
	case zop.CheckUnicode:
		m.store(1 | truth(m.toZSCII(rune(a)) != '?')<<1)
	case zop.PrintNum:
		for _, digit := range strconv.Itoa(int(int16(a))) {
			m.print(digit)
		}
	case zop.PrintTable:
		m.printTable(int(a), int(b), int(max(c, 1)), int(d))
	case zop.OutputStream:
		m.selectStream(int16(a), int(b))
	case zop.Aread:
		m.take(input{waiting: true, textBuffer: int(a), parseBuffer: int(b)})
	case zop.ReadChar:
		m.take(input{waiting: true, wantsKey: true})
	case zop.Tokenise:
		m.tokenise(int(a), int(b), int(c), d != 0)
	case zop.EncodeText:
		copy(m.memory[d:m.staticStart], m.encodeWord(m.memory[a+c:][:b]))
	default:
		m.windowInstruction(code, a, b)
	}
}

func (m *Machine) windowInstruction(code zop.Code, a, b uint16) {
	switch code {
	case zop.SplitWindow:
		m.splitWindow(int(a))
	case zop.SetWindow:
		m.inUpperWindow = a == 1
		m.upper.Column = 0
		m.upper.Row = 0
	case zop.EraseWindow:
		m.eraseWindow(int16(a))
	case zop.EraseLine:
		if cursor := m.upper; m.inUpperWindow && a == 1 {
			// The copy shares its cells with the window, whose own cursor stays where it is.
			for cursor.Column < cursor.Width && cursor.Row < len(cursor.Rows) {
				cursor.Print(' ', 0)
			}
		}
	case zop.SetCursor:
		m.upper.Row = int(max(a, 1)) - 1
		m.upper.Column = int(max(b, 1)) - 1
	case zop.GetCursor:
		m.setWord(int(a), uint16(m.upper.Row+1))
		m.setWord(int(a)+2, uint16(m.upper.Column+1))
	case zop.SetTextStyle:
		m.setStyle(a)
	case zop.SetColour:
		m.style = m.style.Coloured(numberedColour(a, m.style.Ink()), numberedColour(b, m.style.Paper()))
	case zop.SetTrueColour:
		m.style = m.style.Coloured(trueColour(a, m.style.Ink()), trueColour(b, m.style.Paper()))
	case zop.SetFont:
		m.store(m.font * truth(a == 0 || a == normalFont || a == fixedFont))
		if a == normalFont || a == fixedFont {
			m.font = a
		}
	default:
		m.crash("it reached the unknown opcode %d", code)
	}
}

func (m *Machine) setStyle(bits uint16) {
	if bits == 0 {
		m.style &^= display.Reverse | display.Bold | display.Italic | display.Fixed
	}
	for i, style := range [...]display.Style{display.Reverse, display.Bold, display.Italic, display.Fixed} {
		if bits>>i&1 != 0 {
			m.style |= style
		}
	}
}

// splitWindow keeps rows that have not been seen yet: a boxed quotation is drawn in rows that are given up at once.
func (m *Machine) splitWindow(rows int) {
	m.upperHeight = rows
	if present := len(m.upper.Rows); rows >= present || present <= m.seenHeight {
		m.fitUpperWindow()
	}
}

func (m *Machine) fitUpperWindow() {
	width, height := m.display.Size()
	m.upper.Resize(width, min(m.upperHeight, height))
}

// measureScreen tells the story the size of the screen.
func (m *Machine) measureScreen() {
	width, height := m.display.Size()
	columns, rows := byte(min(width, 255)), byte(min(height, 255))
	copy(m.memory[headerScreen:], []byte{rows, columns, 0, columns, 0, rows, 1, 1})
	m.upper.Resize(width, min(len(m.upper.Rows), height))
}

// eraseWindow takes -1 for the whole screen, which it also unsplits, and -2 for both windows.
func (m *Machine) eraseWindow(window int16) {
	if window == -1 {
		m.upperHeight = 0
		m.inUpperWindow = false
	}
	if window != 0 {
		m.fitUpperWindow()
		m.upper.Clear()
	}
	if window != 1 {
		m.display.Clear()
	}
}

func (m *Machine) printZSCII(code uint16) {
	switch {
	case code == 0:
	case len(m.captures) > 0:
		table := m.captures[len(m.captures)-1]
		m.setByte(table+2+m.address(table), byte(code))
		m.setWord(table, m.word(table)+1)
	default:
		m.print(m.toUnicode(code))
	}
}

func (m *Machine) print(character rune) {
	switch {
	case len(m.captures) > 0:
		m.printZSCII(uint16(m.toZSCII(character)))
	case m.inUpperWindow:
		m.upper.Print(character, m.style)
	default:
		m.transcribe(character)
		if !m.muted {
			fixed := m.font == fixedFont || m.memory[headerRequests]&requestFixed != 0
			m.display.Print(character, m.style|display.Style(0).With(display.Fixed, fixed))
		}
	}
}

func (m *Machine) printTable(address, width, height, skip int) {
	column := m.upper.Column
	for row := range height {
		if row > 0 {
			m.print('\n')
			m.upper.Column = column
		}
		for _, code := range m.memory[address+row*(width+skip):][:width] {
			m.printZSCII(uint16(code))
		}
	}
}

func (m *Machine) selectStream(stream int16, table int) {
	switch stream {
	case screenStream, -screenStream:
		m.muted = stream < 0
	case transcriptStream:
		m.setByte(headerRequests, m.memory[headerRequests]|requestTranscript)
	case -transcriptStream:
		m.memory[headerRequests] &^= requestTranscript
	case memoryStream:
		if len(m.captures) == deepestCapture {
			m.crash("it nested printing to memory more than %d deep", deepestCapture)
		}
		m.setWord(table, 0)
		m.captures = append(m.captures, table)
	case -memoryStream:
		m.captures = m.captures[:max(len(m.captures)-1, 0)]
	}
}
