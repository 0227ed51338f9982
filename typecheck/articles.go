package typecheck

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

// nib passes over an article wherever it has no part to play. Inform does so only in certain places, which vetting
// has to know.

// articlePlace says which articles Inform passes over at one word.
type articlePlace uint8

const (
	// startOfToken is the start of what fills a phrase's token, where it drops one "the".
	startOfToken articlePlace = 1 << iota
	// subjectOfRule is the start of a noun in a rule's preamble, where any article can precede a description or a constant.
	subjectOfRule
)

func (c *Checker) notePlace(span lexer.Span, place articlePlace) {
	if c.vetting.active {
		c.vetting.places[span.Start] |= place
	}
}

func (c *Checker) isDroppedThe(index int32) bool {
	return c.vetting.places[index]&startOfToken != 0 && c.text.Has(index, lexer.Definite)
}

// toleratesArticle asks leave for the article that begins a span, unless Inform takes it before this value too.
func (c *Checker) toleratesArticle(span lexer.Span, value model.Expression) bool {
	return !c.vetting.active || c.articleIsPortable(span, value) || c.Tolerates(leniencies.StrayArticle, span.Take(1))
}

func (c *Checker) articleIsPortable(span lexer.Span, value model.Expression) bool {
	if c.isDroppedThe(span.Start) {
		return true
	}
	rest := span.Drop(1)
	definite, doubled := c.text.Has(span.Start, lexer.Definite), c.text.Has(rest.Start, lexer.Article)
	bracketed := c.text.Is(rest.Start, "(")
	inRule := c.vetting.places[span.Start]&subjectOfRule != 0 && !bracketed
	switch found := value.(type) {
	case *model.VariableValue:
		global := found.Variable.Set == nil
		return definite && (global || !bracketed) || global && !doubled && !bracketed
	case *model.LocalValue:
		// Another article is part of the name, or else is refused along with it.
		return !bracketed && (definite || !doubled && c.hasOwnArticle(found.Local))
	case *model.Named:
		doubled = doubled || c.text.Has(span.Start-1, lexer.Article) && !c.isDroppedThe(span.Start-1)
		return inRule || !bracketed && (found.Of.IsObject() || !doubled)
	case *model.Description:
		if isListing(found) || c.text.Is(rest.Start, "nowhere") {
			return false
		}
		if _, isCall := found.Value.(*model.Call); isCall {
			return c.articleIsPortable(span, found.Value)
		}
		if inRule || found.Value != nil {
			return !bracketed
		}
		// "A a room" will do, and so will an article before an adjective, which counts as part of it.
		return !definite && !bracketed && (c.text.IsAny(rest.Start, "a", "an", "some") || c.startsAdjective(c.text.StripThe(rest)))
	case *model.PropertyOf, *model.TableEntry:
		return !doubled && !bracketed
	case *model.ExplicitAction:
		return false
	case *model.Call:
		return definite && c.text.Has(rest.Start, lexer.Definite)
	}
	return inRule
}

// toleratesLocal checks the article with which a local is named. In Inform, "let a size be 3" makes a name of two words.
func (c *Checker) toleratesLocal(local *model.Local, span lexer.Span) bool {
	if !c.vetting.active {
		return true
	}
	name := c.text.StripArticle(local.Name)
	length := name.Len()
	if local == c.scope.It && !c.text.Equal(span.TakeLast(min(length, span.Len())), name) || length == 0 {
		length = 1 // It is named by a pronoun.
	}
	has := span.Len() > length && (c.isIndefinite(span.End-int32(length)-1) || c.isIndefinite(span.Start))
	return c.hasOwnArticle(local) == has || c.Tolerates(leniencies.ArticleOfLocal, span)
}

// hasOwnArticle reports whether Inform takes an article for part of a local's name. It drops "the" after "let", and
// any one article after "called".
func (e *Environment) hasOwnArticle(local *model.Local) bool {
	before := e.text.StripArticle(local.Name).Start - 1
	if before > 3 && e.text.Is(before, "the") && !e.text.Is(before-2, "called") {
		before--
	}
	return before > 2 && e.isIndefinite(before) && (e.text.IsAny(before-1, "let", "with", "(") || e.text.Has(before-1, lexer.Article))
}

func (e *Environment) isIndefinite(index int32) bool {
	return e.text.IsAny(index, "a", "an", "some")
}

// toleratesColumn checks the name of a column, which can have one article.
func (c *Checker) toleratesColumn(span lexer.Span) bool {
	if !c.vetting.active {
		return true
	}
	if c.isDroppedThe(span.Start) {
		span = span.Drop(1)
	}
	bare := c.text.StripArticle(span)
	return bare.Len() == 1 || !c.text.Has(bare.Start, lexer.Article) || c.text.Has(span.Start, lexer.Definite) && c.LocalNamed(c.scope, bare) != nil ||
		c.Tolerates(leniencies.StrayArticle, span.Take(1))
}

// toleratesPropertyName checks what comes before the "of" of a property, which can have one article. After "now", it
// cannot have both that and brackets.
func (c *Checker) toleratesPropertyName(span lexer.Span) bool {
	if !c.vetting.active {
		return true
	}
	if c.isDroppedThe(span.Start) {
		span = span.Drop(1)
	}
	switch bare := c.text.StripArticle(span); {
	case bare == span:
		return true
	case c.vetting.asserting && c.text.Bracketed(bare):
		return c.Tolerates(leniencies.StrayBrackets, bare)
	default:
		return bare == c.text.StripArticle(bare) || c.Tolerates(leniencies.StrayArticle, span.Take(1))
	}
}

// toleratesKind checks "the container", which names no particular one, and a kind variable with no article.
func (c *Checker) toleratesKind(name, whole lexer.Span) bool {
	switch {
	case !c.vetting.active || c.vetting.places[whole.Start] != 0 || c.vetting.noun.Contains(whole.Start) || c.text.Has(whole.Start-1, lexer.Article):
		return true
	case c.text.Has(whole.Start, lexer.Definite) && (name.Start == whole.Start+1 || !c.body.active):
		return c.Tolerates(leniencies.DefiniteKind, whole)
	case name == whole && name.Len() == 1 && len(c.text.Raw(name.Start)) == 1 && c.Lexicon.BaseKind(name) == nil:
		return c.Tolerates(leniencies.BareKindVariable, whole)
	}
	return true
}

// ToleratesCapitals checks words of grammar, which Inform takes for part of a name if they have a capital.
func (c *Checker) ToleratesCapitals(words lexer.Span) bool {
	for index := words.Start; c.vetting.active && index < words.End; index++ {
		if c.text.UnexpectedlyUpper(index) {
			return c.Tolerates(leniencies.CapitalLetter, lexer.One(index))
		}
	}
	return true
}

// toleratesPreposition checks the capitals of a preposition.
func (c *Checker) toleratesPreposition(use readings.VerbUse) bool {
	return !c.vetting.active || c.Lexicon.AllowsCapitals(use) || c.ToleratesCapitals(use.Preposition)
}
