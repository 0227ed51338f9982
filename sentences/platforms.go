package sentences

import "nib/lexer"

// SuitsPlatform tests words such as "for Glulx only" or "not for 16-bit" that stand outside source text.
func SuitsPlatform(text *lexer.Text, words lexer.Span, options Options) bool {
	return (&reader{breaker: newBreaker(text, options.Era), options: options}).suitsPlatform(words)
}
