package lexer

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"nib/problems"
	"nib/source"
)

// Lex adds the words of a file.
func (t *Text) Lex(file *source.File) Span {
	if words, found := t.preloaded[file]; found {
		return words
	}
	return t.LexRange(source.Range{File: file, End: len(file.Content)})
}

// LexRange adds the words of part of a file.
func (t *Text) LexRange(where source.Range) Span {
	return t.scan(t.addBuffer(buffer{content: where.File.Content, file: where.File}), where.Start, where.End, true)
}

// LexString adds made-up words. Problems about them point at origin, which may be zero.
func (t *Text) LexString(content string, origin Span) Span {
	return t.LexStringAt(content, t.Range(origin))
}

// LexStringAt adds made-up words. Problems about them point at origin, which may be zero.
func (t *Text) LexStringAt(content string, origin source.Range) Span {
	return t.scan(t.addBuffer(buffer{content: content, origin: origin}), 0, len(content), true)
}

// LexInside adds the words of Raw(index)[from:to], keeping their places in the file.
func (t *Text) LexInside(index int32, from, to int) Span {
	at := t.placeOf(index)
	return t.scan(at.buffer, int(at.start)+from, int(at.start)+to, false)
}

// Splice adds a copy of the words of some spans, one after another. Each word keeps its spelling and its place.
func (t *Text) Splice(spans ...Span) Span {
	length := 0
	for _, span := range spans {
		length += span.Len()
	}
	t.makeRoom(length)
	start := t.Len()
	t.endRun()
	for _, span := range spans {
		if !span.Empty() {
			t.addCopies(span, SpaceGap)
		}
	}
	spliced := Span{start + 1, t.Len()}
	t.endRun()
	return spliced
}

// A Passage is some words, the first of which is to have the white space that stands before another word.
type Passage struct {
	Words      Span
	SpacedLike int32
}

// Compose is Splice for words whose layout matters. An empty passage hands its white space on, if that starts a line.
func (t *Text) Compose(passages []Passage) Span {
	t.Rejoin()
	t.endRun()
	start := t.Len()
	var owed layout
	for _, passage := range passages {
		if like := t.placeOf(passage.SpacedLike); owed.gap < LineGap {
			owed = layout{gap: t.Gap(passage.SpacedLike), tabs: like.tabs, spaces: like.spaces}
		}
		if passage.Words.Empty() {
			continue
		}
		first := t.addCopies(passage.Words, owed.gap)
		first.tabs, first.spaces, owed = owed.tabs, owed.spaces, layout{}
	}
	composed := Span{start, t.Len()}
	t.endRun()
	return composed
}

func (t *Text) addBuffer(added buffer) int32 {
	t.mustBeWhole()
	t.buffers = append(t.buffers, added)
	return int32(len(t.buffers) - 1)
}

func (t *Text) endRun() { t.add(NoWord, 0, place{}) }

// A layout is how a word is written.
type layout struct {
	gap          Gap
	tabs, spaces uint8
	capital      look
}

type scanner struct {
	text       *Text
	content    string
	start, at  int
	lastEnd    int // of the latest word
	inclusions bool
	buffer     int32
	next       layout // what is known so far of the coming word
	lineBlank  bool
	brackets   int // how many are open in this sentence
	limit      int // the length at which the text has too many words
}

// bytesPerWord is a low estimate, used to make room for a file's words in one step.
const bytesPerWord = 6

// substitutionShare is about how many of a story's words there are to each that is in a substitution.
const substitutionShare = 4

// MaxWords is the most words in one file. A quoted text counts as one.
const MaxWords = 3_000_000

func (t *Text) scan(holder int32, from, to int, inclusions bool) Span {
	t.makeRoom(to - from)
	room := min((to-from)/bytesPerWord, MaxWords)
	if room > stretch {
		room += t.ownWords() / substitutionShare
	}
	if t.shared == nil && cap(t.words)-len(t.words) < room {
		// A story may have a hundred extensions, so growing by just enough would copy the words that often.
		t.grow(room + t.ownWords())
	}
	s := scanner{text: t, content: t.buffers[holder].content[:to], start: from, at: from, inclusions: inclusions}
	s.buffer, s.next.gap = holder, ParagraphGap
	s.lineBlank = true
	start := t.Len()
	s.limit = int(start) + MaxWords
	for s.at < to {
		switch {
		case len(t.words) >= s.limit:
			s.unending(problems.TooManyWords, 1, fmt.Sprintf("This file has more than %d words, which is more than any story "+
				"needs. Is it really source text?", MaxWords))
		case isLetter(s.content[s.at]):
			s.plainWords()
		default:
			s.step()
		}
	}
	span := Span{start, t.Len()}
	t.endRun()
	return span
}

// inPlainWord marks the characters that are never more than part of a word, and that are folded by setting one bit.
var inPlainWord = func() (table [256]bool) {
	for code := range table {
		table[code] = isLetter(byte(code)) || isDigit(byte(code)) || code == '-' || code == '\''
	}
	return table
}()

// plainWords reads a run of plain words with single spaces between them, which is most of any source.
func (s *scanner) plainWords() {
	content, text, at := s.content, s.text, s.at
	for at < len(content) && isLetter(content[at]) && len(text.words) < s.limit {
		end, hash := at, emptyHash
		for ; end < len(content) && inPlainWord[content[end]]; end++ {
			hash = (hash ^ uint32(content[end]|0x20)) * hashPrime
		}
		s.at = at
		if end == len(content) || content[end] > ' ' && (!isPunctuation(content[end]) || !s.standsAlone(end)) {
			s.word()
			return
		}
		if content[at] <= 'Z' {
			s.next.capital = capital
		}
		s.emit(text.internPlain(content[at:end], hash), end)
		if content[end] != ' ' {
			return
		}
		at, s.next.gap = end+1, SpaceGap
	}
	s.at = at
}

func (s *scanner) step() {
	switch character := s.content[s.at]; {
	case character == ' ':
		s.space()
	case character == '\t':
		s.tab()
	case character == '\n':
		s.newline()
	case character == '|' && s.strokeBreak() > 0:
		s.at += s.strokeBreak()
		s.next.gap = ParagraphGap
	case character == '[':
		s.comment()
	case character >= utf8.RuneSelf && s.strayAt(s.at) > 0:
		s.skipStray(s.strayAt(s.at))
	case character == '"':
		s.quotedText()
	case character == '(' && s.opensInclusion():
		s.inclusion()
	case isPunctuation(character) && s.standsAlone(s.at):
		s.punctuation(character)
	default:
		s.word()
	}
}

// strokeBreak gives the length of a written paragraph break, or 0. That is "|__", or a lone stroke after a full stop:
// anywhere else a stroke is a word, as in a name or a heading.
func (s *scanner) strokeBreak() int {
	mark := s.content[s.at:]
	if end := strings.IndexAny(mark, " \t\n"); end >= 0 {
		mark = mark[:end]
	}
	if mark == "|__" || mark == "|" && s.text.Is(s.text.Len()-1, ".") {
		return len(mark)
	}
	return 0
}

// MaxBrackets is how deep round and curly brackets can nest. Later stages recurse once for each level.
const MaxBrackets = 100

func (s *scanner) punctuation(character byte) {
	switch character {
	case '(', '{':
		s.brackets++
	case ')', '}':
		s.brackets = max(s.brackets-1, 0)
	case '.', ';':
		s.brackets = 0
	}
	if s.brackets > MaxBrackets {
		s.unending(problems.BracketsTooDeep, 1, "Brackets are nested too deeply here. Work this out in steps, with 'let'.")
		return
	}
	mark := &s.text.marks[character]
	if *mark == NoWord {
		*mark = s.text.intern(s.content[s.at : s.at+1])
	}
	s.emit(*mark, s.at+1)
}

func (s *scanner) space() {
	s.at++
	switch {
	case s.lineBlank && s.next.spaces < math.MaxUint8:
		s.next.spaces++
	case s.next.gap < WideGap:
		s.next.gap++
	}
}

func (s *scanner) tab() {
	s.at++
	switch {
	case s.next.gap < LineGap:
	case !s.lineBlank:
		// Inform takes any tabs after a comment for one step of indentation, whatever came before the comment.
		s.next.tabs = 1
	case s.next.tabs < math.MaxUint8:
		s.next.tabs++
	}
	s.next.gap = max(s.next.gap, TabGap)
}

func (s *scanner) newline() {
	s.at++
	s.next.gap = max(s.next.gap, LineGap)
	if s.lineBlank {
		s.next.gap, s.brackets = ParagraphGap, 0
	}
	s.next.tabs, s.next.spaces = 0, 0
	s.lineBlank = true
}

// comment skips nested square brackets. A line that holds only a comment is not blank, and so ends no paragraph.
func (s *scanner) comment() {
	s.lineBlank = false
	depth := 0
	for end := s.at; end < len(s.content); end++ {
		switch s.content[end] {
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth == 0 {
			s.at = end + 1
			if s.next.gap <= SpaceGap && s.at < len(s.content) && s.content[s.at] == ' ' {
				s.at++
			}
			s.next.gap = max(s.next.gap, SpaceGap)
			return
		}
	}
	s.unending(problems.UnendingComment, 1, "This '[' opens a comment that is never closed. "+
		"Comments nest, so every '[' inside one needs its own ']' as well.")
}

func (s *scanner) quotedText() {
	length := strings.IndexByte(s.content[s.at+1:], '"')
	if length < 0 {
		s.unendingQuote()
		return
	}
	end := s.at + length + 2
	s.emit(s.text.intern(s.content[s.at:end]), end)
}

// unendingQuote looks back for the likely culprit, since one missing mark turns all later text inside out.
func (s *scanner) unendingQuote() {
	last := s.place(s.at, s.at+1)
	problem := s.unending(problems.UnendingQuote, 1, "This quotation mark opens a text that is never closed. "+
		"The mark that is missing, or extra, may be well before this one.")
	t := s.text
	for index := int32(1); index < t.Len(); index++ {
		place := t.placeOf(index)
		if place.buffer == s.buffer && t.Has(index, QuotedText) && strings.Contains(t.Raw(index), "\n") {
			suspect := s.place(int(place.start), int(place.start)+1)
			if suspect != last {
				problem.Note(suspect, "This is the first text that runs over the end of a line.")
			}
			return
		}
	}
}

// opensInclusion tells "(- code -)" from a bracketed negative number such as "(-1)".
func (s *scanner) opensInclusion() bool {
	rest, found := strings.CutPrefix(s.content[s.at:], "(-")
	if !found || !s.inclusions {
		return false
	}
	if rest == "" || !isDigit(rest[0]) {
		return true
	}
	inside, _, _ := strings.Cut(rest, ")")
	return strings.HasSuffix(inside, "-")
}

func (s *scanner) inclusion() {
	// One dash can both open and close it.
	length := strings.Index(s.content[s.at+1:], "-)")
	if length < 0 {
		s.unending(problems.UnendingI6, 2, "This '(-' opens some Inform 6 code that is never closed with '-)'.")
		return
	}
	end := s.at + length + 3
	s.emit(s.text.newWord(s.content[s.at:end], Inform6), end)
}

func (s *scanner) unending(code problems.Code, width int, message string) *problems.Problem {
	problem := s.text.Log.Report(code, s.place(s.at, s.at+width), "%s", message)
	s.at = len(s.content)
	return problem
}

func (s *scanner) place(start, end int) source.Range {
	holder := &s.text.buffers[s.buffer]
	if holder.file == nil {
		return holder.origin
	}
	return source.Range{File: holder.file, Start: start, End: end}
}

func (s *scanner) word() {
	end := s.at
	lower := true
	for ; end < len(s.content); end++ {
		character := s.content[end]
		if isLower(character) {
			continue
		}
		// A quotation mark straight after a digit stands for inches or seconds, as in 5'11".
		opensText := character == '"' && (end == s.at || s.content[end-1] < '0' || s.content[end-1] > '9')
		if end > s.at && (character <= ' ' || opensText || character == '[' ||
			character >= utf8.RuneSelf && s.strayAt(end) > 0 ||
			isPunctuation(character) && s.standsAlone(end)) {
			break
		}
		if character >= 0x80 || character >= 'A' && character <= 'Z' {
			lower = false
		}
	}
	if spelling := s.content[s.at:end]; lower {
		s.emit(s.text.intern(spelling), end)
	} else {
		if first, _ := utf8.DecodeRuneInString(spelling); unicode.IsUpper(first) {
			s.next.capital = capital
		}
		s.emit(s.text.internCapitalised(spelling), end)
	}
}

// standsAlone reports whether a punctuation mark is a word in itself. It is not in 10:30, 1,000, 3.14, nib.exe or
// http://, nor before a slash, where it is one of a phrase's alternative wordings.
func (s *scanner) standsAlone(at int) bool {
	if s.content[at] == ']' || at+1 >= len(s.content) {
		return true
	}
	after := s.content[at+1]
	if after == '/' {
		return false
	}
	if at == s.start {
		return true
	}
	before := s.content[at-1]
	numberAfter := isDigit(after) || after == '-'
	if isDigit(before) && numberAfter {
		return false
	}
	return s.content[at] != '.' || (!isDigit(before) && !isLower(before)) || (!numberAfter && !isLower(after))
}

func (s *scanner) emit(word Word, end int) {
	next := &s.next
	written := look(next.gap) | next.capital
	if between := s.at - s.lastEnd; next.gap == NoGap && between == 0 || next.gap == SpaceGap && between == 1 {
		written |= adjoining
	}
	s.text.add(word, written, place{int32(s.at), int32(end), s.buffer, next.tabs, next.spaces})
	s.at, s.lastEnd, s.lineBlank, s.next = end, end, false, layout{}
}

func isPunctuation(character byte) bool {
	switch character {
	case '.', ',', ':', ';', '?', '!', '(', ')', '{', '}', ']':
		return true
	}
	return false
}

func isDigit(character byte) bool {
	return character >= '0' && character <= '9'
}

func isLower(character byte) bool {
	return character >= 'a' && character <= 'z'
}

func isLetter(character byte) bool {
	return (character|0x20)-'a' < 26
}
