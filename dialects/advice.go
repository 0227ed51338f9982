package dialects

import (
	"strings"

	"nib/features"
	"nib/problems"
	"nib/source"
)

// longestAdvised bounds the bytes that are read again for each problem. A longer line is hardly source text.
const longestAdvised = 8 << 10

// Remedies begins the last sentence of a piece of advice.
const Remedies = " To compile old source as it is, use '--dialect "

func remedy(era features.Era, assurance string) string {
	return Remedies + era.String() + "'" + assurance + "; to bring it up to date, use 'nib migrate'."
}

// RemedyThatWorks is the last sentence of the advice for a story that is known to compile in an older dialect.
func RemedyThatWorks(era features.Era) string {
	return remedy(era, ", with which this whole story compiles")
}

// Advise adds today's wording to each error that lies on a line with an old form. The problems are from another reading
// of the same source.
func (s *Survey) Advise(list []*problems.Problem, current features.Era) {
	supplements := s.supplements()
	for _, problem := range list {
		if problem.Severity != problems.Error || problem.Range.File == nil {
			continue
		}
		lines := linesOf(problem.Range)
		if lines.End-lines.Start > longestAdvised {
			continue
		}
		advice, era := s.adviceOn(lines, supplements)
		if era <= current {
			continue
		}
		problem.Message += " " + advice + remedy(era, "")
	}
}

func linesOf(where source.Range) source.Range {
	content := where.File.Content
	where.Start = strings.LastIndexByte(content[:where.Start], '\n') + 1
	where.End += strings.IndexByte(content[where.End:]+"\n", '\n')
	return where
}

func (s *Survey) adviceOn(lines source.Range, supplements []Supplement) (string, features.Era) {
	const longestQuotation = 160
	var found []Edit
	era := features.Modern
	for _, sentence := range s.authored {
		for _, edit := range s.EditsOf(sentence) {
			if where := edit.Where; where.File.Path == lines.File.Path && where.Start >= lines.Start && where.Start <= lines.End {
				if edit.Advice != "" {
					return edit.Advice, edit.Feature.Era()
				}
				if edit.Private {
					return "Template commands such as '{-call:...}' have been withdrawn.", edit.Feature.Era()
				}
				found = append(found, edit)
				era = max(era, edit.Feature.Era())
			}
		}
	}
	if len(found) > 0 {
		today := strings.Join(strings.Fields(Apply(lines, found)), " ")
		if len(today) > longestQuotation {
			today = strings.TrimSpace(found[0].Today)
		}
		return "This is an old form; today's wording is '" + strings.TrimRight(today, ".;:") + "'.", era
	}
	var wording strings.Builder
	s.spell(&wording, s.text.LexRange(lines))
	for _, supplement := range supplements {
		if supplement.wanted && supplement.mention != "" && mentions(wording.String()+" ", supplement.mention) {
			return "The library no longer has " + supplement.Subject + ", so a story must now define what it needs.", supplement.Era
		}
	}
	return "", features.Modern
}
