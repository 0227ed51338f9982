package trace

import (
	"nib"
	"nib/inter"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
)

// A finder lists the items of one story, each under the places or the addresses whose use shows that it was reached.
type finder struct {
	*Coverage
	result *nib.Result
	text   *lexer.Text
	wanted func(*source.File) bool
	// paths has "" for a file that is not wanted.
	paths     map[*source.File]string
	atPlace   map[inter.Place][]*item
	atAddress map[uint32][]*item
}

func (f *finder) reachedAt(words lexer.Span, reached *item) {
	for index := words.Start; index < words.End; index++ {
		f.atPlace[index] = append(f.atPlace[index], reached)
	}
}

// definitions counts a rule as reached once it applies. A phrase that is written in Inform 6 has no code of its own.
func (f *finder) definitions() {
	story := f.result.Story
	add := func(sentence *sentences.Sentence, sort itemSort) {
		if sentence == nil || sentence.InLibrary() || sentence.Body.Empty() || f.text.Has(sentence.Body.Start, lexer.Inform6) {
			return
		}
		wording := f.text.String(sentence.Span)
		if sentence.Sort == sentences.Definition {
			wording = "Definition: " + wording
		}
		if found := f.itemAt(f.text.Range(sentence.Span), sort, wording); found != nil {
			f.reachedAt(sentence.Body, found)
			if sort == phraseItem {
				f.reachedAt(sentence.Span, found)
			}
			f.textsIn(story.Outline.Body(sentence), found)
		}
	}
	for _, rule := range story.Rules {
		add(rule.Sentence, ruleItem)
	}
	for _, phrase := range story.Phrases {
		add(phrase.Sentence, phraseItem)
	}
	for _, adjective := range story.Adjectives {
		for _, meaning := range adjective.Meanings {
			add(meaning.Sentence, phraseItem)
		}
	}
}

// textsIn counts a text as reached once the phrase that holds it has run. Those in conditions are not for the player.
func (f *finder) textsIn(blocks []*sentences.Block, within *item) {
	for _, block := range blocks {
		for index := block.Span.Start; index < block.Span.End && block.Form == sentences.Phrase; index++ {
			if found := f.textAt(index); found != nil {
				found.within = within
				f.reachedAt(block.Span, found)
			}
		}
		f.textsIn(block.Body, within)
		f.textsIn(block.Else, within)
	}
}

func (f *finder) textAt(index int32) *item {
	if !f.text.Has(index, lexer.QuotedText) || f.text.Quoted(index) == "" {
		return nil
	}
	return f.itemAt(f.text.Range(lexer.One(index)), textItem, f.text.Raw(index))
}

// storedTexts counts a property, an entry or the like as reached once it is printed. Plain texts that are alike share
// one string, and so are reached together.
func (f *finder) storedTexts() {
	story := f.result.Story
	var add func(model.Expression)
	add = func(value model.Expression) {
		if list, isList := value.(*model.List); isList {
			for _, entry := range list.Entries {
				add(entry)
			}
		}
		text, isText := value.(*model.Text)
		if !isText || text == nil {
			return
		}
		found := f.textAt(text.At.Start)
		switch address, isString := f.result.Map.Texts[text.Plain]; {
		case found == nil:
		case len(text.Items) > 0:
			f.reachedAt(text.At, found)
		case isString:
			f.atAddress[address] = append(f.atAddress[address], found)
		}
	}
	for _, instance := range story.Instances {
		for _, property := range instance.Values {
			add(property.Value)
		}
	}
	for _, kind := range story.Kinds.All {
		if len(kind.Terms) == 0 {
			for _, property := range story.Facts(kind).Values {
				add(property.Value)
			}
		}
	}
	for _, table := range story.Tables {
		for _, column := range table.Columns {
			for _, cell := range column.Cells {
				add(cell)
			}
		}
	}
	for _, variable := range story.Variables {
		// The library's variables include the story's genre and blurb, which are for catalogues.
		if variable.Sentence != nil && !variable.Sentence.InLibrary() {
			add(variable.Initial)
		}
	}
	for _, response := range story.Responses {
		if !response.Replacement.Empty() {
			add(response.Value)
		}
	}
}
