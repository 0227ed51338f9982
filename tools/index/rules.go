package index

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"nib/model"
	"nib/sentences"
)

func (s *site) actions() []entry {
	commands := map[*model.Action][]entry{}
	add := func(words []string, lines []*model.GrammarLine) {
		for _, line := range lines {
			commands[line.Action] = append(commands[line.Action], entry{title: s.command(words, line), at: spanOf(line.Sentence)})
		}
	}
	for _, command := range s.story.Grammar.Commands {
		add(command.Words, command.Lines)
	}
	add(nil, s.story.Grammar.Verbless)
	var entries []entry
	for _, action := range s.story.Actions {
		made := entry{title: action.Name, detail: actionDetail(action), at: spanOf(action.Sentence)}
		made.children = append(s.specification(action.Specification), commands[action]...)
		for _, book := range []*model.Rulebook{action.Check, action.CarryOut, action.Report} {
			if len(book.Rules) > 0 {
				made.children = append(made.children,
					entry{title: book.Name, unlisted: true, numbered: true, children: s.rules(book.Rules)})
			}
		}
		entries = append(entries, made)
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(strings.ToLower(a.title), strings.ToLower(b.title)) })
	return entries
}

func actionDetail(action *model.Action) string {
	nouns := []string{"nothing"}
	for index, noun := range action.Nouns {
		nouns = append(nouns[:index], "one "+noun.Kind.String())
	}
	return joined("applying to "+strings.Join(nouns, " and "), when(action.OutOfWorld, "out of world"),
		when(action.RequiresLight, "requiring light"))
}

func (s *site) command(words []string, line *model.GrammarLine) string {
	parts := []string{strings.Join(words, "/")}
	for _, token := range line.Tokens {
		switch token.Form {
		case model.FixedWord:
			parts = append(parts, strings.Join(token.Words, "/"))
		case model.OptionalWord:
			parts = append(parts, strings.Join(token.Words, "/")+"/--")
		default:
			parts = append(parts, "["+s.story.Text.String(token.At)+"]")
		}
	}
	return `"` + strings.TrimSpace(strings.Join(parts, " ")) + `"`
}

// rulebooks lists every rulebook that has rules, apart from those shown with their action or scene.
func (s *site) rulebooks() []entry {
	var entries []entry
	for _, book := range s.story.Rulebooks {
		if book.Action == nil && book.Scene == nil && (len(book.Rules) > 0 || book.Activity == nil) {
			entries = append(entries, entry{
				title: book.Name + " rules", detail: when(len(book.Rules) == 0, "empty"),
				at: spanOf(book.Sentence), numbered: true, children: s.rules(book.Rules),
			})
		}
	}
	listed := map[*model.Rule]bool{}
	for _, book := range s.story.Rulebooks {
		for _, rule := range book.Rules {
			listed[rule] = true
		}
	}
	loose := slices.DeleteFunc(slices.Clone(s.story.Rules), func(rule *model.Rule) bool { return listed[rule] || rule.Name == "" })
	if len(loose) > 0 {
		entries = append(entries, entry{title: "Rules in no rulebook", children: s.rules(loose)})
	}
	return entries
}

// responses gives the text that each of a rule's responses starts with, and the sentence that would change it.
func (s *site) responses(rule *model.Rule) []entry {
	var entries []entry
	for _, response := range rule.Responses {
		if response == nil {
			continue
		}
		made, text := entry{at: cmp.Or(response.Replacement, response.Original)}, `""`
		if !made.at.Empty() {
			text = `"` + strings.ReplaceAll(s.story.Text.Quoted(made.at.Start), "\n\n", "[paragraph break]") + `"`
		}
		made.title = fmt.Sprintf("(%c) %s", response.Letter, text)
		made.detail = when(!response.Replacement.Empty(), "changed")
		made.sentence = fmt.Sprintf("The %s response (%c) is %s.", rule.Name, response.Letter, text)
		entries = append(entries, made)
	}
	return entries
}

// rules keeps their order, which in a rulebook is that in which they run.
func (s *site) rules(rules []*model.Rule) []entry {
	var entries []entry
	for _, rule := range rules {
		made := entry{title: rule.Name, at: spanOf(rule.Sentence), children: s.responses(rule)}
		preamble := s.story.Text.String(rule.Preamble)
		if before, _, named := strings.Cut(preamble, "(this is "); named {
			preamble = before
		}
		switch {
		case rule.Follows != nil:
			made.title = rule.Follows.Name + " rules"
		case rule.Name == "":
			made.title = preamble
		default:
			made.detail = joined(when(!rule.Standalone, strings.TrimSpace(preamble)), when(len(rule.Constraints) > 0, "sometimes replaced or ignored"))
		}
		entries = append(entries, made)
	}
	return entries
}

// phrasebook groups phrases and adjectives by heading, with the story's own first.
func (s *site) phrasebook() []entry {
	type definition struct {
		sentence *sentences.Sentence
		title    string
	}
	var definitions []definition
	for _, phrase := range s.story.Phrases {
		if phrase.Sentence != nil && phrase.Sentence.Sort == sentences.Imperative {
			definitions = append(definitions, definition{phrase.Sentence, s.story.Text.String(phrase.Sentence.Span)})
		}
	}
	for _, sentence := range s.story.Outline.Sentences {
		if sentence.Sort == sentences.Definition {
			definitions = append(definitions, definition{sentence, "Definition: " + s.story.Text.String(sentence.Span)})
		}
	}
	slices.SortStableFunc(definitions, func(a, b definition) int {
		return cmp.Or(cmp.Compare(rank(a.sentence), rank(b.sentence)), cmp.Compare(a.sentence.Index, b.sentence.Index))
	})
	var entries []entry
	var heading *sentences.Heading
	for _, next := range definitions {
		if next.sentence.Heading.Unindexed {
			continue
		}
		if next.sentence.Heading != heading {
			heading = next.sentence.Heading
			entries = append(entries, s.headingEntry(heading))
		}
		group := &entries[len(entries)-1]
		group.children = append(group.children, entry{title: next.title, at: next.sentence.Span})
	}
	return entries
}

func rank(sentence *sentences.Sentence) int {
	switch {
	case sentence.Extension == nil:
		return 0
	case !sentence.InLibrary():
		return 1
	}
	return 2
}

func (s *site) headingEntry(heading *sentences.Heading) entry {
	owner := s.title
	if heading.Extension != nil {
		owner = heading.Extension.Title
	}
	if heading.Name.Empty() {
		return entry{title: owner, unlisted: true}
	}
	return entry{title: s.story.Text.String(heading.Name), detail: owner, unlisted: true}
}
