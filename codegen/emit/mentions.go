package emit

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
)

// OwnCodeMentions reports whether the story's own Inform 6 has any of these in its text. The run-time takes short cuts
// that such code could see through, and gives each up only for the stories that might.
func (u *Unit) OwnCodeMentions(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(u.ownCode, name) })
}

// gatherOwnCode joins the inclusions, the templates and the names that variables translate into.
func gatherOwnCode(story *model.Story) string {
	var all strings.Builder
	add := func(word lexer.Span) {
		code, _ := story.Text.Inform6(word.Start)
		all.WriteString(code + "\n")
	}
	for _, inclusion := range story.Inclusions {
		if IsOwn(inclusion.Sentence) {
			add(inclusion.Code)
		}
	}
	for _, phrase := range story.Phrases {
		if IsOwn(phrase.Sentence) && !phrase.Template.Empty() {
			add(phrase.Template)
		}
	}
	for _, variable := range story.Variables {
		if variable.Identifier != "" && IsOwn(variable.Sentence) {
			all.WriteString(variable.Identifier + "\n")
		}
	}
	return all.String()
}
