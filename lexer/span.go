package lexer

// Span is a half-open run of words in a Text. The zero Span means none: no word has the index 0.
type Span struct {
	Start, End int32
}

// One is the span of a single word.
func One(index int32) Span {
	return Span{index, index + 1}
}

// Len is the number of words.
func (s Span) Len() int {
	return int(max(s.End-s.Start, 0))
}

// Empty reports whether the span has no words.
func (s Span) Empty() bool {
	return s.End <= s.Start
}

// Last is the index of the last word.
func (s Span) Last() int32 {
	return s.End - 1
}

// From is the part that starts at a word's index.
func (s Span) From(index int32) Span {
	return Span{min(index, s.End), s.End}
}

// After is the part that follows a word's index.
func (s Span) After(index int32) Span {
	return s.From(index + 1)
}

// Before is the part that precedes a word's index.
func (s Span) Before(index int32) Span {
	return Span{s.Start, max(index, s.Start)}
}

// Drop leaves out the first count words.
func (s Span) Drop(count int) Span {
	return s.From(s.Start + int32(count))
}

// DropLast leaves out the last count words.
func (s Span) DropLast(count int) Span {
	return s.Before(s.End - int32(count))
}

// Take keeps the first count words.
func (s Span) Take(count int) Span {
	return Span{s.Start, min(s.Start+int32(count), s.End)}
}

// TakeLast keeps the last count words.
func (s Span) TakeLast(count int) Span {
	return Span{max(s.End-int32(count), s.Start), s.End}
}

// Contains reports whether a word's index is in the span.
func (s Span) Contains(index int32) bool {
	return s.Start <= index && index < s.End
}

// Union is the shortest span that covers both.
func (s Span) Union(other Span) Span {
	switch {
	case s.Empty():
		return other
	case other.Empty():
		return s
	}
	return Span{min(s.Start, other.Start), max(s.End, other.End)}
}
