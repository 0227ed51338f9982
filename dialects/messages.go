package dialects

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nib/inter/i6"
	"nib/lexer"
	"nib/sentences"
)

// messageCall words the start of a call for a numbered message as one for the response that took its place. A message
// that has none gets a routine's name, and unless the run-time has that, is an error if the story can reach it.
//
//	call: ("L__M" | "GL__M") "(" "##" action ("," number ("," value)*)? ")"
func (s *Survey) messageCall(words []i6.Word) (today string, end int) {
	marks := separators(words, 1, ",")
	if len(marks) == 0 {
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
	row := s.messageRow(subject, max(number, 1))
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

// messageRow looks in the library's table for a message of the action that has some name in Inform 6.
func (s *Survey) messageRow(subject string, number int) []lexer.Span {
	var table *sentences.Table
	var action string
	if strings.EqualFold(subject, "Miscellany") {
		action = "--"
	}
	for _, sentence := range s.Outline.Sentences {
		if !sentence.InLibrary() {
			continue
		}
		if sentence.Table != nil && s.text.Says(sentence.Table.Name, "numbered library messages") {
			table = cmp.Or(table, sentence.Table)
		} else if strings.EqualFold(s.text.Raw(sentence.Span.Last()), `"`+subject+`"`) {
			if parts, found := s.text.Match(sentence.Span, "the? ... action translates ..."); found {
				action = "the " + s.text.FoldedString(parts[0]) + " action"
			}
		}
	}
	if table == nil {
		return nil
	}
	if at := slices.IndexFunc(table.Rows, func(row []lexer.Span) bool {
		return s.text.FoldedString(row[0]) == action && s.text.Says(row[1], strconv.Itoa(number))
	}); at >= 0 {
		return table.Rows[at]
	}
	return nil
}
