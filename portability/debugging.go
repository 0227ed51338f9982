package portability

import (
	"slices"
	"strings"

	"nib/leniencies"
	"nib/lexer"
	"nib/sentences"
)

// logSubjects lists what Inform can put in its debugging log, with hyphens for spaces.
const logSubjects = `everything nothing
action-creations action-pattern-compilation action-pattern-parsing activity-creations assemblies assertions
code-elimination constant-depth-calculation constructed-past-participles constructed-plurals debugging-log-inclusions
description-compilation excerpt-meanings excerpt-parsing expressions extensions-census external-symbol-resolution
figure-creations grammar grammar-construction headings implications inferences inform-inter inter inter-binary
inter-connectors inter-hierarchy inter-memory-usage inter-symbols intermediate-file-reading kind-changes kind-checking
kind-creations lexical-output linguistic-stock local-variables matching memory-usage noun-resolution object-compilation
object-creations object-tree packaging phrase-comparisons phrase-compilation phrase-creations phrase-registration
phrase-usage predicate-calculus predicate-calculus-workings pronouns property-allocation property-creations
property-provision property-translations relation-definitions resolving-conditional-compilation rule-attachments
rulebook-compilation schema-compilation schema-compilation-details shell-usage spatial-map spatial-map-workings
specificities table-construction task-queue template-reading text-files text-substitutions time-periods
variable-creations verb-forms verb-usages vocabulary`

func (s survey) debuggingLog(sentence *sentences.Sentence) {
	request, found := s.Text.Match(sentence.Span, "include/omit ... in/from the? debugging log")
	if !found {
		return
	}
	for _, subject := range s.Text.Split(request[0], lexer.Commas|lexer.And) {
		name, _ := s.Text.CutPrefix(subject, "only")
		if !slices.Contains(strings.Fields(logSubjects), strings.ReplaceAll(s.Text.FoldedString(name), " ", "-")) {
			s.Text.Lenient(leniencies.DebuggingLogSubject, subject)
		}
	}
}
