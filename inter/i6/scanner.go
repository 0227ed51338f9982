package i6

import (
	"math"
	"strconv"
	"strings"

	"nib/inter"
)

// A dialect says what, besides Inform 6, a text may hold.
type dialect uint8

const (
	inFile dialect = iota
	inTemplate
	inSnippet
)

type scanner struct {
	source  *inter.Source
	text    string
	at      int
	dialect dialect
}

// tokenise appends the tokens of part of a source.
func tokenise(tokens []Token, source *inter.Source, start, end int, dialect dialect) []Token {
	s := scanner{source: source, text: source.Text[:end], at: start, dialect: dialect}
	for s.skipSpace(); s.at < end; s.skipSpace() {
		tokens = append(tokens, Token{})
		token := &tokens[len(tokens)-1]
		s.scan(token)
		if source.Renamed != nil && token.kind == tokenName {
			token.text = source.Rename(token.text)
		}
	}
	return tokens
}

func isLetter(c byte) bool   { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' }
func isDigit(c byte) bool    { return c >= '0' && c <= '9' }
func isHexDigit(c byte) bool { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'f' }

func (s *scanner) peek(ahead int) byte {
	if s.at+ahead < len(s.text) {
		return s.text[s.at+ahead]
	}
	return 0
}

func (s *scanner) skipSpace() {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c <= ' ':
			s.at++
		case c == '!':
			s.skipPast("\n")
		case c == 0xC2 && s.peek(1) == 0xA0: // a no-break space
			s.at += 2
		default:
			return
		}
	}
}

// skipPast moves beyond the next occurrence of a marker, or to the end if there is none.
func (s *scanner) skipPast(marker string) bool {
	distance := strings.Index(s.text[s.at:], marker)
	if distance < 0 {
		s.at = len(s.text)
		return false
	}
	s.at += distance + len(marker)
	return true
}

func (s *scanner) name() string {
	start := s.at
	for s.at < len(s.text) && (isLetter(s.text[s.at]) || isDigit(s.text[s.at])) {
		s.at++
	}
	return s.text[start:s.at]
}

// next gives the next token by value, for callers that want only a few.
func (s *scanner) next() (token Token) {
	if s.skipSpace(); s.at < len(s.text) {
		s.scan(&token)
	}
	return token
}

func (s *scanner) scan(token *Token) {
	token.source = s.source
	token.offset = int32(s.at)
	switch c := s.text[s.at]; {
	case isLetter(c):
		token.kind = tokenName
		token.text = s.name()
		token.op, token.level = infixName(token.text)
	case isDigit(c):
		s.number(token, 0, 10)
	case c == '$':
		s.dollar(token)
	case c == '"':
		s.quotedText(token)
	case c == '\'':
		s.quotedWord(token)
	case c == '#':
		s.hash(token)
	case c == '(' && s.peek(1) == '+' && s.peek(2) != '+':
		s.inform7(token)
	case c == '{' && s.dialect == inTemplate && s.hole(token):
	default:
		s.symbol(token)
	}
}

func (t *Token) invalidate(reason string) {
	t.kind = tokenInvalid
	t.text = reason
}

func (s *scanner) number(token *Token, prefix, base int) {
	start := s.at
	s.at += prefix
	digits := s.name()
	token.kind = tokenNumber
	token.text = s.text[start:s.at]
	value, err := strconv.ParseUint(digits, base, 32)
	if err != nil {
		token.invalidate("'" + token.text + "' is not a number that fits in a word")
	}
	token.value = int32(value)
}

func (s *scanner) dollar(token *Token) {
	switch c := s.peek(1); {
	case s.dialect == inSnippet && c > '0' && c <= '9' && !isHexDigit(s.peek(2)):
		token.kind = tokenPlaceholder
		token.value = int32(c - '0')
		s.at += 2
	case c == '$':
		s.number(token, 2, 2)
	case c == '+' || c == '-' || c == '<' || c == '>':
		s.realNumber(token)
	default:
		s.number(token, 1, 16)
	}
}

// real: "$" ("<" | ">")? ("+" | "-") digits ("." digits)? ("e" sign? digits)?
// The angle brackets choose the low or high word of a double.
func (s *scanner) realNumber(token *Token) {
	half := s.peek(1)
	if s.at++; half == '<' || half == '>' {
		s.at++
	}
	start := s.at
	for s.at = min(s.at+1, len(s.text)); isDigit(s.peek(0)) || s.peek(0) == '.' || s.peek(0)|0x20 == 'e'; s.at++ {
		if s.peek(0)|0x20 == 'e' && (s.peek(1) == '+' || s.peek(1) == '-') {
			s.at++
		}
	}
	token.kind = tokenNumber
	token.text = s.text[start:s.at]
	value, err := strconv.ParseFloat(token.text, 64)
	switch {
	case err != nil && !math.IsInf(value, 0):
		token.invalidate("'$" + token.text + "' is not a real number")
	case half == '<':
		token.value = int32(math.Float64bits(value))
	case half == '>':
		token.value = int32(math.Float64bits(value) >> 32)
	default:
		token.value = int32(math.Float32bits(float32(value)))
	}
}

func (s *scanner) quotedText(token *Token) {
	s.at++
	start := s.at
	if !s.skipPast(`"`) {
		token.invalidate("a text in double quotes is never closed")
		return
	}
	token.kind = tokenString
	token.text = unescapeText(s.text[start : s.at-1])
}

// skipWord moves past a word in single quotes. Its first character may be a quote, and so may an accent's.
func (s *scanner) skipWord() bool {
	start := s.at
	for s.at++; s.at < len(s.text) && s.text[s.at] != '\n'; s.at++ {
		if s.text[s.at] == '\'' && s.at > start+1 && (s.text[s.at-1] != '@' || !isLetter(s.peek(1))) {
			s.at++
			return true
		}
	}
	return false
}

func (s *scanner) quotedWord(token *Token) {
	start := s.at
	if !s.skipWord() {
		token.invalidate("a word in single quotes is never closed")
		return
	}
	written, flags, marked := strings.Cut(s.text[start+1:s.at-1], "//")
	if marked && written == "" { // The word is "/" itself.
		written, flags = "/", strings.TrimPrefix(flags, "/")
	}
	token.text = unescapeWord(written)
	if characters := []rune(token.text); len(characters) == 1 && !marked {
		token.kind = tokenCharacter
		token.value = characters[0]
		if written == "^" {
			token.value = '^'
		}
		return
	}
	token.kind = tokenWord
	if strings.Contains(flags, "p") {
		token.value = 1
	}
}

func (s *scanner) hash(token *Token) {
	start := s.at
	token.kind = tokenHash
	switch {
	case s.peek(1) == '#':
		token.kind = tokenAction
		s.at++
	case s.peek(2) == '$': // The old spellings #a$Action, #n$word, #w$word and #r$Routine.
		form := s.peek(1)
		s.at += 3
		token.text = s.name()
		switch form {
		case 'a':
			token.kind, token.text = tokenAction, "##"+token.text
		case 'n', 'w':
			token.kind = tokenWord
		case 'r':
			token.kind = tokenName
		default:
			token.text = s.text[start:s.at]
		}
		return
	}
	s.at++
	if s.name() == "" {
		token.invalidate("a name should follow '#'")
		return
	}
	token.text = s.text[start:s.at]
}

func (s *scanner) inform7(token *Token) {
	s.at += len("(+")
	start := s.at
	if !s.skipPast("+)") {
		token.invalidate("'(+' has no '+)' to close it")
		return
	}
	token.kind = tokenInform7
	token.text = s.text[start : s.at-len("+)")]
}

// hole scans {name} or {-directive}, unless the brace opens a block of code.
func (s *scanner) hole(token *Token) bool {
	if first := s.peek(1); !isLetter(first) && first < 0x80 && (first != '-' || s.peek(2) == '-') {
		return false
	}
	inside := s.text[s.at+1:]
	length := strings.IndexAny(inside, "{};\n")
	if length < 0 || inside[length] != '}' {
		return false
	}
	token.kind = tokenHole
	token.text = inside[:length]
	s.at += length + 2
	return true
}

func (s *scanner) symbol(token *Token) {
	length := 1
	switch first, second, third := s.text[s.at], s.peek(1), s.peek(2); first {
	case '-':
		if second == '-' && third == '>' {
			length = 3
		} else if second == '-' || second == '>' {
			length = 2
		}
	case '.':
		if second == '.' && (third == '&' || third == '#') {
			length = 3
		} else if second == '.' || second == '&' || second == '#' {
			length = 2
		}
	case '+', '&', '|', '=', ':':
		if second == first {
			length = 2
		}
	case '~':
		if second == '~' || second == '=' {
			length = 2
		}
	case '<', '>':
		if second == '=' {
			length = 2
		}
	default:
		for s.peek(length)&0xC0 == 0x80 {
			length++
		}
	}
	token.kind = tokenSymbol
	token.text = s.text[s.at : s.at+length]
	token.op, token.level = infixSymbol(token.text)
	s.at += length
}
