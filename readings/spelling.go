package readings

import (
	"strings"
	"unicode"

	"nib/english"
	"nib/lexer"
)

// Guess looks in each span in turn for a misspelt word, when a problem message asks for it.
func (l *Lexicon) Guess(spans ...lexer.Span) lexer.Hinter {
	return guess{lexicon: l, spans: spans}
}

// GuessOr is Guess, with a sentence of advice for when nothing seems misspelt.
func (l *Lexicon) GuessOr(advice string, spans ...lexer.Span) lexer.Hinter {
	return lexer.HintOr{Hinter: l.Guess(spans...), Advice: advice}
}

type guess struct {
	lexicon *Lexicon
	spans   []lexer.Span
}

func (g guess) Hint() lexer.Hint {
	for _, span := range g.spans {
		if hint := g.lexicon.GuessAmong(span, nil); hint.Meant != "" {
			return hint
		}
	}
	return lexer.Hint{}
}

// GuessAmong looks for a word of the span that is in no declared name or wording, and is a slip or two away from a
// word that is. The hint is zero if there is none. The names of locals are given in extra. It visits the whole lexicon
// and the whole text, so it is only for problem messages.
func (l *Lexicon) GuessAmong(span lexer.Span, extra []lexer.Span) lexer.Hint {
	const shortestGuessed, mostGuessed = 3, 8
	known := l.knownWords(extra)
	guessed := 0
	for index := span.Start; index < span.End && guessed < mostGuessed; index++ {
		if known[l.text.Word(index)] || len(l.text.Folded(index)) < shortestGuessed ||
			l.text.Has(index, lexer.QuotedText|lexer.HasDigit|lexer.Inform6) {
			continue
		}
		guessed++
		if meant := l.respell(index, known); meant != "" {
			return lexer.Hint{Written: lexer.One(index), Meant: withCapitalOf(l.text.Raw(index), meant)}
		}
	}
	return lexer.Hint{}
}

// respell gives the known word that was most likely meant, or two words that have run together, or else "".
// A word that stands beside the same neighbours elsewhere is preferred, and only such a word can be a distant guess.
func (l *Lexicon) respell(index int32, known []bool) string {
	written := l.text.Folded(index)
	company := l.companyOf(index)
	best, bestScore := "", 0
	for word, isKnown := range known {
		if !isKnown {
			continue
		}
		spelling := l.text.Spelling(lexer.Word(word))
		likeness := english.LikenessOf(written, spelling)
		if likeness == english.Unlike || likeness == english.FaintlyAlike && company[word] == 0 {
			continue
		}
		if score := 2*int(likeness) + int(company[word]); score > bestScore {
			best, bestScore = spelling, score
		}
	}
	if best == "" {
		return l.divided(written)
	}
	return best
}

// companyOf scores each word by whether it is found after the word before an index, and before the word after it.
func (l *Lexicon) companyOf(index int32) []uint8 {
	const afterSame, beforeSame = 2, 4
	words := l.text.Words(lexer.Span{Start: 1, End: l.text.Len()})
	tells := func(at int32) bool {
		return !l.text.Has(at, lexer.Article|lexer.Punctuation) && l.text.Folded(at) != ""
	}
	before, after := l.text.Word(index-1), l.text.Word(index+1)
	beforeTells, afterTells := tells(index-1), tells(index+1)
	company := make([]uint8, l.text.VocabularySize())
	for at := 1; at < len(words); at++ {
		if beforeTells && words[at-1] == before {
			company[words[at]] |= afterSame
		}
		if afterTells && words[at] == after {
			company[words[at-1]] |= beforeSame
		}
	}
	return company
}

// divided reads "endif" as "end if", if some phrase has those words side by side.
func (l *Lexicon) divided(written string) string {
	for _, phrase := range l.story.Phrases {
		for at := 1; at < len(phrase.Wording); at++ {
			for _, left := range phrase.Wording[at-1].Words {
				rest, starts := strings.CutPrefix(written, l.text.Spelling(left))
				for _, right := range phrase.Wording[at].Words {
					if starts && rest == l.text.Spelling(right) {
						return l.text.Spelling(left) + " " + rest
					}
				}
			}
		}
	}
	return ""
}

func withCapitalOf(written, meant string) string {
	letters := []rune(meant)
	if unicode.IsUpper([]rune(written)[0]) {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

func (l *Lexicon) knownWords(extra []lexer.Span) []bool {
	grammatical := l.text.InternAll("and are but for has had its not now one two six ten was who all any say let does have been were cannot which that there entry listed called corresponding " +
		"something someone somebody somewhere anything anyone anybody everything everyone everybody nothing nobody " +
		"nowhere every each some most more fewer none than least exactly time times turn turns true false rules relation " +
		"kind kinds varies variable usually always initially definition applying requiring otherwise running through during")
	known := make([]bool, l.text.VocabularySize())
	mark := func(words []lexer.Word) {
		for _, word := range words {
			known[word] = true
		}
	}
	mark(grammatical)
	for _, slab := range l.slabs {
		for index := range slab {
			known[slab[index].word] = true
		}
	}
	for _, phrase := range l.story.Phrases {
		for _, part := range phrase.Wording {
			mark(part.Words)
		}
	}
	for _, name := range extra {
		mark(l.text.Words(name))
	}
	return known
}

// WithoutPossessive turns "Ann's age" into "the age of Ann". It gives "" for words without a possessive.
func (l *Lexicon) WithoutPossessive(span lexer.Span) string {
	for index := span.Start; index < span.Last(); index++ {
		if strings.HasSuffix(l.text.Folded(index), "'s") && !l.text.Has(index, lexer.QuotedText) {
			owner := strings.TrimSuffix(l.text.String(span.Before(index+1)), "'s")
			if l.text.Has(span.Start, lexer.Article) {
				owner = l.text.Folded(span.Start) + owner[len(l.text.Raw(span.Start)):]
			}
			return "the " + l.text.String(span.After(index)) + " of " + owner
		}
	}
	return ""
}
