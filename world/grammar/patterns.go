package grammar

import (
	"slices"
	"strings"
	"unicode"

	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// patternUse is what a pattern is for, which limits what it may contain.
type patternUse uint8

const (
	commandPattern patternUse = iota
	namePattern
	topicPattern
	otherPattern
)

// maxTokens is how many parts of a line the parser can say back to the player.
const maxTokens = 30

// piece is a word, a slash, or a token that has been read.
type piece struct {
	word  string
	token *model.GrammarToken
}

// pattern: (word ("/" word)* ("/" "--")? | "[" token "]")+
func (r *Reader) pattern(index int32, use patternUse) ([]*model.GrammarToken, bool) {
	pieces, ok := r.pieces(index, use)
	if !ok {
		return nil, false
	}
	if len(pieces) == 0 {
		r.report(problems.UnderstandEmptyText, "Text to be understood needs at least one word or [token] in it.")
		return nil, false
	}
	tokens, ok := r.joinAlternatives(pieces)
	if ok && use == commandPattern && len(tokens) > maxTokens {
		r.report(problems.GrammarLineTooLong, "A command can have at most %d words and tokens.", maxTokens)
		return nil, false
	}
	needsWord := use == namePattern || use == topicPattern && !r.story.Allows(features.OptionalTopic)
	if ok && needsWord && !slices.ContainsFunc(tokens, isRequired) {
		r.report(problems.EmptyUnderstandLine, "Every word of %s is optional, so it would match when nothing was typed. "+
			"Take the '--' away from one of them.", r.text.Raw(index))
		return nil, false
	}
	return tokens, ok
}

func isRequired(token *model.GrammarToken) bool {
	return token.Form != model.OptionalWord
}

func (r *Reader) pieces(index int32, use patternUse) ([]piece, bool) {
	raw := r.text.Raw(index)
	end := len(raw) - 1
	pieces := make([]piece, 0, 4)
	for at := 1; at < end; {
		literal, rest, hasToken := strings.Cut(raw[at:end], "[")
		inside, _, closed := strings.Cut(rest, "]")
		if strings.Contains(literal, "]") || hasToken && (!closed || strings.Contains(inside, "[")) {
			r.report(problems.UnderstandMismatch,
				"The square brackets in %s do not pair up. Each token needs one '[' and one ']'.", raw)
			return nil, false
		}
		// Old source is only warned of these two, and so the text is still read.
		if use != topicPattern && hasPunctuation(literal) {
			r.report(problems.LiteralPunctuation,
				"Text to be understood cannot contain any of . , ! ? : ; because the parser has its own uses for them.")
		}
		if use == topicPattern && r.text.Strict() && hasPunctuation(literal) {
			r.text.Lenient(leniencies.PunctuatedTopic, lexer.One(index))
		}
		if use != topicPattern && slashCutsDigits(literal) {
			r.report(problems.SlashCutsDigits, "A slash between digits looks like part of a number, but would offer a choice "+
				"of words. Write each as a text of its own.")
		}
		pieces = appendWords(pieces, literal)
		if !hasToken {
			break
		}
		at += len(literal) + 1
		token := r.token(r.text.LexInside(index, at, at+len(inside)), use)
		if token == nil {
			return nil, false
		}
		pieces = append(pieces, piece{token: token})
		at += len(inside) + 1
	}
	return pieces, true
}

// hasPunctuation passes over a mark between digits, as in "10:30".
func hasPunctuation(literal string) bool {
	isDigit := func(at int) bool { return at >= 0 && at < len(literal) && literal[at] >= '0' && literal[at] <= '9' }
	for at := range len(literal) {
		if strings.IndexByte(".,!?:;", literal[at]) >= 0 && (!isDigit(at-1) || !isDigit(at+1)) {
			return true
		}
	}
	return false
}

// slashCutsDigits reports whether a slash between two digits leaves a word of digits only, as in "x4/5".
func slashCutsDigits(literal string) bool {
	const digits = "0123456789"
	if !strings.Contains(literal, "/") {
		return false
	}
	for word := range strings.FieldsSeq(literal) {
		choices := strings.Split(word, "/")
		for index := 1; index < len(choices); index++ {
			before, after := strings.TrimRight(choices[index-1], digits), strings.TrimLeft(choices[index], digits)
			if before != choices[index-1] && after != choices[index] && (before == "" || after == "") {
				return true
			}
		}
	}
	return false
}

// appendWords divides text where the parser would divide a command, and at slashes.
func appendWords(pieces []piece, literal string) []piece {
	literal = strings.ToLower(literal)
	start := 0
	for at, character := range literal {
		separate := character == '/' || character == '.' || character == ','
		if !separate && !unicode.IsSpace(character) {
			continue
		}
		if at > start {
			pieces = append(pieces, piece{word: literal[start:at]})
		}
		start = at + len(string(character))
		if separate {
			pieces = append(pieces, piece{word: literal[at:start]})
		}
	}
	if start < len(literal) {
		pieces = append(pieces, piece{word: literal[start:]})
	}
	return pieces
}

func (r *Reader) joinAlternatives(pieces []piece) ([]*model.GrammarToken, bool) {
	tokens := r.tokenLists.Make(len(pieces))[:0]
	for at := 0; at < len(pieces); at++ {
		next := pieces[at]
		switch {
		case next.token != nil:
			tokens = append(tokens, next.token)
		case next.word != "/" || at == 0:
			tokens = append(tokens, r.wordTokens.With(model.GrammarToken{Words: r.wordLists.Append(nil, next.word)}))
		case at+1 == len(pieces) || pieces[at+1].word == "/":
			// A slash with nothing after it offers no choice.
		case tokens[len(tokens)-1].Words == nil || pieces[at+1].token != nil:
			r.report(problems.OverAmbitiousSlash,
				"A slash can only stand between single words. To offer a token as a choice, write two texts joined by 'or'.")
			return nil, false
		default:
			at++
			addAlternative(tokens[len(tokens)-1], pieces[at].word)
		}
	}
	return tokens, true
}

func addAlternative(token *model.GrammarToken, word string) {
	switch {
	case word == "--":
		token.Form = model.OptionalWord
	case token.Words[0] == "--":
		token.Form = model.OptionalWord
		token.Words[0] = word
	default:
		token.Words = append(token.Words, word)
	}
}
