package emit

import (
	"slices"
	"strings"

	"nib/inter/i6"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// OwnCodeMentions reports whether the story's own Inform 6 uses any of these names, in any case. The run-time takes
// short cuts that such code could see through, and gives each up only for the stories that might.
func (u *Unit) OwnCodeMentions(names ...string) bool {
	return len(u.ownNames) > 0 && slices.ContainsFunc(names, func(name string) bool { return u.ownNames[strings.ToLower(name)] })
}

func (u *Unit) hasOwnCode() bool {
	u.note(request{question: askOwnCode})
	return len(u.ownNames) > 0
}

// gatherOwnNames finds, in lower case, every name that the story's Inform 6 uses or that its source text translates into.
func gatherOwnNames(story *model.Story) map[string]bool {
	names := map[string]bool{}
	add := func(sentence *sentences.Sentence, code string) {
		if code != "" && IsOwn(sentence) {
			for _, name := range i6.Mentions(code) {
				names[name] = true
			}
		}
	}
	addWord := func(sentence *sentences.Sentence, word lexer.Span) {
		if !word.Empty() && IsOwn(sentence) {
			code, _ := story.Text.Inform6(word.Start)
			add(sentence, code)
		}
	}
	for _, inclusion := range story.Inclusions {
		addWord(inclusion.Sentence, inclusion.Code)
	}
	for _, phrase := range story.Phrases {
		addWord(phrase.Sentence, phrase.Template)
	}
	for _, variable := range story.Variables {
		add(variable.Sentence, variable.Identifier)
	}
	for _, property := range story.Properties {
		add(property.Sentence, property.Identifier)
	}
	for _, object := range story.Objects {
		add(object.Sentence, object.Identifier)
	}
	for _, rule := range story.Rules {
		add(rule.Sentence, rule.Routine)
		add(rule.Sentence, rule.Identifier)
	}
	for _, adjective := range story.Adjectives {
		for _, meaning := range adjective.Meanings {
			add(meaning.Sentence, meaning.Inter)
		}
	}
	return names
}

// hidesOwnName reports whether a generated local would hide something from the story's Inform 6. Templates are meant
// to see a few locals by name.
func (u *Unit) hidesOwnName(local string) bool {
	u.note(request{question: askHidden, text: local})
	return u.ownNames[local] && local != "ct_0" && local != "ct_1" && local != "phrase_options"
}
