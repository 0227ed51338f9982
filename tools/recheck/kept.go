package recheck

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"nib"
	"nib/dialects"
	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// Each recheck leaves some words behind, and the surveys look again at every definition that has been rewritten.
const (
	mostRechecks  = 5000
	mostRewritten = 32
)

// kept is a finished check, which is reworked in place.
type kept struct {
	result *nib.Result
	text   *lexer.Text
	*inputs
	// surveys has the old forms in the source as it first was, for the story's own era and for advice.
	surveys map[features.Era]func() *dialects.Survey
	// rewritten has each definition that has been read again since.
	rewritten map[*sentences.Sentence]*dialects.Rewrite
	// rare is worked out when it is first needed.
	rare     map[string]bool
	rechecks int
	// spoilt is set if the model no longer matches any version of the source.
	spoilt bool
}

// A change is a definition to be checked again. Its two readings are the same unless it was edited.
type change struct {
	definition *sentences.Sentence
	was, is    *reading
}

// keep gives nil for a result that cannot be reworked.
func keep(project *nib.Project, options nib.Options, result *nib.Result, began time.Time) *kept {
	if result.Story == nil || result.Crashed() || !slices.ContainsFunc(result.Timings, isChecking) {
		return nil
	}
	// Wordings that Inform would refuse are noted at every stage, and are not told apart by definition.
	if options.Strictness != nib.Lenient {
		return nil
	}
	k := &kept{
		result: result, text: result.Story.Text, inputs: inputsOf(project, result, began),
		surveys: map[features.Era]func() *dialects.Survey{}, rewritten: map[*sentences.Sentence]*dialects.Rewrite{},
	}
	if k.inputs == nil || !k.showsEveryProblem() || k.faulty() == nil {
		return nil
	}
	// A survey may be made later, when the files on disk have changed.
	asRead := *project
	options.Revised = map[string]*source.File{}
	for _, file := range k.files {
		options.Revised[file.Path] = file
	}
	for _, dialect := range []nib.Dialect{result.Options.Dialect, nib.Legacy} {
		if options := options; dialect != nib.Modern {
			options.Dialect = dialect
			k.surveys[dialect.Era()] = sync.OnceValue(func() *dialects.Survey {
				return dialects.NewSurvey(nib.Outline(&asRead, options), dialect.Era())
			})
		}
	}
	return k
}

func isChecking(timing nib.Timing) bool {
	return timing.Stage == "checking"
}

// showsEveryProblem reports whether no problem was held back, to appear once another is mended.
func (k *kept) showsEveryProblem() bool {
	errors := 0
	for _, problem := range k.result.Problems {
		if problem.Severity == problems.Error {
			errors++
		}
	}
	return errors == k.text.Log.ErrorCount() && len(k.result.Problems) < problems.MaxProblems
}

// faulty gives the definitions that have errors, or nil if any error is not within a body.
func (k *kept) faulty() map[*sentences.Sentence]bool {
	faulty := map[*sentences.Sentence]bool{}
	for _, problem := range k.result.Problems {
		if problem.Severity != problems.Error {
			continue
		}
		definition := k.definitionAt(problem.Range.File, problem.Range.Start)
		if definition == nil || problem.Range.Start < k.text.Range(definition.Body).Start {
			return nil
		}
		faulty[definition] = true
	}
	return faulty
}

// recheck gives nil if a full check is needed.
func (k *kept) recheck(project *nib.Project, options nib.Options) (result *nib.Result) {
	defer func() {
		// The full check will report the fault, if it is more than a fault in reworking.
		if recover() != nil {
			result, k.spoilt = nil, true
		}
	}()
	files := k.current(project, options)
	if k.rechecks++; files == nil || k.rechecks > mostRechecks {
		return nil
	}
	changes := k.plan(files)
	if changes == nil {
		return nil
	}
	if k.spoilt = !k.rework(files, changes); k.spoilt {
		return nil
	}
	return k.result
}

// plan gives the definitions that are edited or faulty, or nil if more has changed than their bodies.
func (k *kept) plan(files []*source.File) map[*sentences.Sentence]change {
	changes := map[*sentences.Sentence]change{}
	add := func(definition *sentences.Sentence, file *source.File) bool {
		place := k.text.Range(definition.Span)
		if definition.Sort == sentences.Definition {
			place.Start = strings.LastIndexByte(place.File.Content[:place.Start], '\n') + 1
		}
		was, is := k.read(place.File, place.Start), k.read(cmp.Or(file, place.File), place.Start)
		changes[definition] = change{definition, was, is}
		return was != nil && is != nil && was.frame == is.frame && was.sort == definition.Sort &&
			!k.reachesFurther(definition, was, is)
	}
	for index, old := range k.files {
		if file := files[index]; file.Content != old.Content {
			edited := k.definitionAt(old, source.Revised(old, file).Old.Start)
			if edited == nil || !add(edited, file) || index > 0 && documentation(old) != documentation(file) {
				return nil
			}
		}
	}
	for definition := range k.faulty() {
		if _, isEdited := changes[definition]; !isEdited && !add(definition, nil) {
			return nil
		}
	}
	if len(k.rewritten)+len(changes) > mostRewritten {
		return nil
	}
	return changes
}

func documentation(extension *source.File) string {
	_, place := sentences.CutDocumentation(extension)
	return extension.Content[place.Start:place.End]
}
