package dialects

import (
	"nib/features"
	"nib/lexer"
)

// A table's texts and topics were once taken for each other. The old library has phrases for both cases.

// readTextAsTopic looks at the words from "includes" or "matches" on, for an entry in a column of texts.
func (s *Survey) readTextAsTopic(span lexer.Span) {
	if !s.text.IsAny(span.Start-1, "understood", "command") {
		return
	}
	column, isEntry := s.text.CutSuffix(s.text.StripThe(s.ConditionAt(span).Drop(1)), "entry")
	if isEntry && s.isColumnOf(column, false) {
		s.insertBefore(features.TextForTopic, span.Start+1, "the very words")
		s.needed["the very words"] = true
	}
}

// readTopicAsText looks at an action that is tried, for an entry in a column of topics.
func (s *Survey) readTopicAsText(span lexer.Span) {
	_, topic, found := s.text.Cut(span, "about", "that")
	if column, isEntry := s.text.CutSuffix(s.text.StripThe(topic), "entry"); found && isEntry && s.isColumnOf(column, true) {
		s.add(Edit{Where: s.text.Range(topic), Today: `"[first wording of ` + s.text.String(topic) + `]"`,
			Feature: features.TopicForText, Private: true})
		s.needed["first wording of"] = true
	}
}

// isColumnOf reports whether the authors have a column of some name, and that holds topics or else does not.
func (s *Survey) isColumnOf(name lexer.Span, topics bool) (found bool) {
	for _, sentence := range s.authored {
		if sentence.Table == nil {
			continue
		}
		for _, heading := range sentence.Table.Columns {
			heading, kind, _ := s.text.CutBracketed(heading)
			if !s.text.Equal(heading, name) {
				continue
			}
			if s.text.Says(heading, "topic") || s.text.Matches(kind, "a? topic/topics") {
				return topics
			}
			found = true
		}
	}
	return found && !topics
}
