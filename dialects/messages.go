package dialects

import (
	"fmt"
	"strconv"
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
)

// messageCall words the start of a call for a numbered message as one for the response that took its place. A message
// that has none gets a routine's name, and unless the run-time has that, is an error if the story can reach it.
//
//	call: ("L__M" | "GL__M") "(" "##" action ("," number ("," value)*)? ")"
func (s *Survey) messageCall(words []i6.Word) (today string, end int) {
	marks := separators(words, 1, ",")
	if len(marks) == 0 || s.declares(strings.ToLower(words[0].Text)+" routine", asOther) {
		return "", 0
	}
	var subject string
	for _, word := range words[2:marks[0]] {
		subject += word.Text
	}
	subject, isNamed := strings.CutPrefix(subject, "##")
	number, last := 1, marks[0]-1
	if len(marks) > 1 {
		var err error
		if number, err = strconv.Atoi(words[marks[0]+1].Text); err != nil || marks[1] != marks[0]+2 {
			return "", 0
		}
		last = marks[0] + 1
	}
	if !isNamed {
		return "", 0
	}
	row := s.messageRow(s.actionCalled(subject), strconv.Itoa(max(number, 1)))
	if row == nil {
		return fmt.Sprintf("LibraryMessage_%s_%d(0", subject, number), words[last].End
	}
	manner := 0
	for bit, holds := range []bool{len(row) < 4, words[0].Text == "GL__M", s.text.Says(row[0], "--")} {
		if holds {
			manner |= 1 << bit
		}
	}
	return fmt.Sprintf("SayOldMessage((+ %s +), %d", s.text.String(row[2]), manner), words[last].End
}

// readMessagePhrase words a phrase for a numbered message as the saying of its response.
func (s *Survey) readMessagePhrase(span lexer.Span) {
	var row []lexer.Span
	if parts, found := s.text.Match(span, "issue miscellaneous library message number ###"); found {
		row = s.messageRow("--", s.text.Folded(parts[0].Start))
	} else if parts, found := s.text.Match(span, "*** library message the? ... action number ### ***"); found {
		row = s.messageRow("the "+s.text.FoldedString(parts[1])+" action", s.text.Folded(parts[2].Start))
	}
	if row == nil {
		return
	}
	said := "[text of " + s.text.String(row[2]) + "]"
	if len(row) < 4 {
		said += "[line break]"
	}
	today := `say "` + said + `"`
	if s.text.Is(span.Start, "stop") {
		today = `say "[if the person asked is the player]` + said + `[end if]" instead`
	}
	s.add(Edit{Where: s.text.Range(span), Today: today, Feature: features.NumberedMessage, Understood: true})
}

// actionCalled gives the library's action that has some name in Inform 6, as the table of messages words it.
func (s *Survey) actionCalled(name string) string {
	if strings.EqualFold(name, "Miscellany") {
		return "--"
	}
	for _, sentence := range s.Outline.Sentences {
		if sentence.InLibrary() && strings.EqualFold(s.text.Raw(sentence.Span.Last()), `"`+name+`"`) {
			if parts, found := s.text.Match(sentence.Span, "the? ... action translates ..."); found {
				return "the " + s.text.FoldedString(parts[0]) + " action"
			}
		}
	}
	return ""
}

// messageRow looks a message up in the library's table.
func (s *Survey) messageRow(action, number string) []lexer.Span {
	for _, sentence := range s.Outline.Sentences {
		if table := sentence.Table; table != nil && sentence.InLibrary() && s.text.Says(table.Name, "numbered library messages") {
			for _, row := range table.Rows {
				if s.text.Says(row[1], number) && s.text.FoldedString(row[0]) == action {
					return row
				}
			}
			break
		}
	}
	return nil
}
