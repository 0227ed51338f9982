package zcode

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"nib/inter"
	"nib/inter/zop"
	"nib/target/assembly"
)

const (
	// abbreviationCount is how many the machine has. Printing variables are the first few.
	abbreviationCount = 96
	// usualVariables is how many printing variables are kept if it is not known which a story sets.
	usualVariables = 32
)

// texts is what is known of a story's texts before its code is made.
type texts struct {
	*spellings
	variables int            // how many printing variables there are
	uses      map[string]int // how often each text is printed or stored
}

func surveyTexts(program *inter.Program, definitions []*inter.Definition, characters *characterSet) *texts {
	t := &texts{spellings: &spellings{characterSet: characters, letters: characters.plain}, uses: make(map[string]int, len(definitions))}
	var distinct []string
	visit := func(node *inter.Node) {
		switch node.Op {
		case inter.OpPrint, inter.OpText:
			if t.uses[node.Text]++; t.uses[node.Text] == 1 {
				distinct = append(distinct, node.Text)
			}
		case inter.OpSetString:
			number, known := program.Evaluate(node.Operands[0])
			if !known {
				number = int32(program.Setting("MAX_DYNAMIC_STRINGS", usualVariables) - 1)
			}
			t.variables = max(t.variables, int(number)+1)
		}
	}
	for _, definition := range definitions {
		definition.Walk(visit)
	}
	for _, text := range distinct {
		for _, character := range text {
			if number, isVariable := printingVariable(character); isVariable {
				t.variables = max(t.variables, number+1)
			}
		}
	}
	if t.variables > abbreviationCount {
		program.Report(inter.OverLimit, nil, 0, "the story needs %d printing variables, and the Z-machine has %d", t.variables, abbreviationCount)
		t.variables = abbreviationCount
	}
	t.abbreviations = make([][]byte, t.variables, abbreviationCount)
	for _, chosen := range chooseAbbreviations(t.sample(distinct), &characters.plain, abbreviationCount-t.variables) {
		t.abbreviate(chosen)
	}
	return t
}

func printingVariable(character rune) (number int, is bool) {
	number = int(character - inter.FirstPrintingVariable)
	return number, number >= 0 && number < 100
}

// sample gives an even share of some texts in ZSCII, with a zero after each and for each printing variable.
func (t *texts) sample(texts []string) []byte {
	total := 0
	for _, text := range texts {
		total += len(text)
	}
	sample, passed := make([]byte, 0, min(total, sampleSize)+len(texts)), 0
	for _, text := range texts {
		if passed += len(text); int64(len(sample))*int64(total) <= int64(passed)*sampleSize {
			sample = append(t.appendCodes(sample, text[:min(len(text), sampleSize/8)]), 0)
		}
	}
	return sample
}

// spellings has the cheapest ways to write things in a string.
type spellings struct {
	*characterSet
	letters       [256]spelling
	abbreviations [][]byte // in ZSCII

	// Those of two characters or more are chained by a hash of their start. Each link is an index, from 1.
	first [1 << 10]uint8
	next  [abbreviationCount + 1]uint8
}

func startOf(codes []byte) int { return (int(codes[0])<<5 ^ int(codes[1])) % (1 << 10) }

func abbreviation(index int) spelling {
	return spelling{[4]byte{byte(1 + index/32), byte(index % 32)}, 2}
}

func (s *spellings) abbreviate(codes []byte) {
	index := len(s.abbreviations)
	if s.abbreviations = append(s.abbreviations, codes); len(codes) == 1 {
		s.letters[codes[0]] = abbreviation(index)
	} else {
		s.next[index+1], s.first[startOf(codes)] = s.first[startOf(codes)], uint8(index+1)
	}
}

func (s *spellings) appendCodes(codes []byte, text string) []byte {
	for _, character := range text {
		switch _, isVariable := printingVariable(character); {
		case character >= ' ' && character <= '~':
		case isVariable:
			character = 0
		case character < ' ' && character != '\n':
			character = ' '
		default:
			character = s.code(character)
		}
		codes = append(codes, byte(character))
	}
	return codes
}

// A speller encodes strings on one goroutine.
type speller struct {
	*spellings
	codes, characters []byte
	steps             []step
}

// A step is the cheapest way to write the rest of a text.
type step struct {
	cost         int32
	abbreviation uint8 // to begin with, from 1
}

// encode appends a string in the fewest words that the abbreviations allow.
func (s *speller) encode(out []byte, text string) []byte {
	codes := s.appendCodes(s.codes[:0], text)
	steps := slices.Grow(s.steps[:0], len(codes)+1)[:len(codes)+1]
	steps[len(codes)] = step{}
	for at := len(codes) - 1; at >= 0; at-- {
		best := step{cost: int32(s.letters[codes[at]].length) + steps[at+1].cost}
		if at+1 < len(codes) {
			for link := s.first[startOf(codes[at:])]; link != 0; link = s.next[link] {
				if short := s.abbreviations[link-1]; bytes.HasPrefix(codes[at:], short) && 2+steps[at+len(short)].cost < best.cost {
					best = step{2 + steps[at+len(short)].cost, link}
				}
			}
		}
		steps[at] = best
	}
	characters := s.characters[:0]
	for at := 0; at < len(codes); {
		spelt, length := s.letters[codes[at]], 1
		if link := steps[at].abbreviation; link != 0 {
			spelt, length = abbreviation(int(link-1)), len(s.abbreviations[link-1])
		} else if codes[at] == 0 {
			spelt, text = nextVariable(text)
		}
		characters, at = append(characters, spelt.characters[:spelt.length]...), at+length
	}
	s.codes, s.steps, s.characters = codes, steps, characters
	return pack(out, characters)
}

// nextVariable gives the spelling of the first printing variable in a text, and what follows it.
func nextVariable(text string) (spelling, string) {
	for at, character := range text {
		if number, isVariable := printingVariable(character); isVariable {
			return abbreviation(number), text[at+utf8.RuneLen(character):]
		}
	}
	return spelling{}, ""
}

// encodePlainly appends a string that uses no abbreviations, and so can be one.
func (s *spellings) encodePlainly(out, codes []byte) []byte {
	var characters []byte
	for _, code := range codes {
		characters = append(characters, s.plain[code].characters[:s.plain[code].length]...)
	}
	return pack(out, characters)
}

// encodeAll gives the strings that are stored apart from the code.
func (t *texts) encodeAll(stored []assembly.StoredText) []*assembly.Segment {
	const batchLength = 512
	batches := slices.Collect(slices.Chunk(stored, batchLength))
	segments := make([]*assembly.Segment, len(batches))
	assembly.InParallel(len(batches), func(_, index int) {
		s, segment := speller{spellings: t.spellings}, assembly.NewSegment(len(batches[index]))
		for _, text := range batches[index] {
			segment.Mark(text.Symbol)
			segment.Bytes = s.encode(segment.Bytes, text.Text)
			segment.Align(packing)
		}
		segments[index] = segment
	})
	return segments
}

// writeAbbreviations comes first in the file, since their table counts addresses in words.
func (b *builder) writeAbbreviations(a *assembly.Assembler) {
	a.Mark(b.abbreviations.Symbol())
	a.Zeros(2 * abbreviationCount)
	blank := (headerSize + a.Here()) / 2
	a.Bytes = b.texts.encodePlainly(a.Bytes, []byte("   "))
	for index := range abbreviationCount {
		address := blank
		if index >= b.texts.variables && index < len(b.texts.abbreviations) {
			address = (headerSize + a.Here()) / 2
			a.Bytes = b.texts.encodePlainly(a.Bytes, b.texts.abbreviations[index])
		}
		a.SetWord(2*index, assembly.Number(address))
	}
}

// print uses another instruction for each character that has no code.
func (m *machine) print(text string) {
	for text != "" && m.Reachable {
		at := strings.IndexFunc(text, func(character rune) bool { return character <= 0xFFFF && !m.speller.has(character) })
		if at < 0 {
			m.printString(text)
			return
		}
		character, size := utf8.DecodeRuneInString(text[at:])
		m.print(text[:at])
		m.emit(zop.PrintUnicode, assembly.Number(int(character)))
		text = text[at+size:]
	}
}

// printString writes a text into the instruction, unless it is long or storing it once is cheaper.
func (m *machine) printString(text string) {
	if text == "\n" {
		m.emit(zop.NewLine)
		return
	}
	const longestInPlace, byAddress = 256, 3
	start, uses := m.Here(), max(1, m.builder.texts.uses[text])
	if len(text) <= longestInPlace {
		m.emit(zop.Print)
		m.Bytes = m.speller.encode(m.Bytes, text)
		if size := m.Here() - start; uses*size <= uses*byAddress+assembly.RoundUp(size-1, packing) {
			return
		}
	}
	m.Bytes = m.Bytes[:start]
	m.emit(zop.PrintPaddr, m.Text(text))
}

// setString points an abbreviation at a copy of a text in low memory.
func (m *machine) setString(number, text *inter.Node) {
	for text != nil && text.Op == inter.OpName && m.Routine.Local(text.Text) < 0 {
		constant := m.Program.Referent(text)
		if constant == nil || constant.Sort != inter.SortConstant || len(m.Program.Errors) > 0 { // such as a circle of constants
			break
		}
		text = constant.Value
	}
	if text == nil || text.Op != inter.OpText || bytes.Contains(m.speller.appendCodes(nil, text.Text), []byte{0}) {
		m.Report(inter.OverLimit, assembly.FirstName(text),
			"on the Z-machine, a printing variable in %s can be set only to a constant text that holds no others", m.Routine.Name)
		return
	}
	var words []operand
	for word := range slices.Chunk(m.speller.encodePlainly(nil, m.speller.appendCodes(nil, text.Text)), 2) {
		words = append(words, assembly.Number(int(word[0])<<8|int(word[1])))
	}
	m.emit(zop.LogShift, m.List(words), assembly.Number(-1))
	m.result(assembly.OnStack())
	m.emit(zop.Storew, m.Use(m.builder.abbreviations), m.Operand(number), assembly.OnStack())
}
