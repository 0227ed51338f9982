package phrases

import (
	"nib/lexer"
	"nib/model"
)

// FindResponsesAgain notes the lettered texts of a rule whose body has been rewritten.
func FindResponsesAgain(story *model.Story, rule *model.Rule) {
	for _, response := range rule.Responses {
		if response != nil {
			response.Sentence, response.Original, response.Value = nil, lexer.Span{}, nil
		}
	}
	(&Reader{story: story, text: story.Text}).findResponses(rule, rule.Sentence.Body)
}
