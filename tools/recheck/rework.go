package recheck

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"nib"
	"nib/dialects"
	"nib/features"
	"nib/phrases"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// rework makes some changes in the kept check, and reports whether its problems can then be trusted.
func (k *kept) rework(files []*source.File, changes map[*sentences.Sentence]change) bool {
	if !k.removeBodies(files, changes) {
		return false
	}
	log := &problems.Log{Tolerated: k.text.Log.Tolerated}
	for _, problem := range k.result.Problems {
		log.Add(problem)
	}
	k.text.Log = log
	definitions := slices.SortedFunc(maps.Keys(k.rewritten), func(a, b *sentences.Sentence) int { return a.Index - b.Index })
	var rewrites []dialects.Rewrite
	for _, definition := range definitions {
		rewrites = append(rewrites, *k.rewritten[definition])
	}

	era := k.result.Options.Dialect.Era()
	var edits [][]dialects.Edit
	if era != features.Modern {
		var sure bool
		if edits, sure = k.surveys[era]().EditsAfter(rewrites); !sure {
			return false
		}
	}
	again := map[*sentences.Sentence]bool{}
	for index, definition := range definitions {
		if _, again[definition] = changes[definition]; !again[definition] {
			continue
		}
		fresh, _ := k.result.Outline.Reread(k.text.LexRange(rewrites[index].Is))
		if era != features.Modern {
			fresh.Body = dialects.AdaptBody(k.text, fresh, edits[index])
		}
		definition.Rewrite(fresh.Body)
	}
	for _, rule := range k.result.Story.Rules {
		if again[rule.Sentence] {
			phrases.FindResponsesAgain(k.result.Story, rule)
		}
	}
	earlier := log.Len()
	sure := k.result.Checker.CheckAgain(again)
	log.SortFrom(earlier)

	k.result.Problems = log.Problems()
	slices.SortStableFunc(k.result.Problems, func(a, b *problems.Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	if !sure || !k.showsEveryProblem() || k.faulty() == nil {
		return false
	}
	return !k.result.Failed() || k.result.Options.Dialect == nib.Legacy ||
		k.surveys[features.Legacy]().AdviseAfter(rewrites, k.result.Problems, era)
}

// removeBodies takes the old bodies and their problems away, and moves everything else into the new files.
func (k *kept) removeBodies(files []*source.File, changes map[*sentences.Sentence]change) bool {
	revisions := make([]source.Revision, len(files))
	for index, old := range k.files {
		revisions[index] = source.Revision{Old: source.Range{File: old, Start: len(old.Content), End: len(old.Content)}, New: files[index]}
	}
	sure := true
	for definition, next := range changes {
		if whole := next.was.whole; k.rewritten[definition] == nil {
			// A copy, so that the whole of this version of the file need not be kept.
			first := &source.File{Content: strings.Clone(whole.File.Content[whole.Start:whole.End])}
			k.rewritten[definition] = &dialects.Rewrite{Was: source.Range{File: first, End: len(first.Content)}}
		}
		k.rewritten[definition].Is = next.is.whole
		if revision := (source.Revision{Old: next.was.body, New: next.is.body.File}); revision.New != revision.Old.File {
			revisions[slices.Index(k.files, revision.Old.File)] = revision
		} else {
			sure = k.revise(revision) && sure
		}
	}
	for _, revision := range revisions {
		if revision.New == revision.Old.File {
			continue
		}
		sure = k.revise(revision) && sure
		for _, rewrite := range k.rewritten {
			rewrite.Is = revision.Follow(rewrite.Is)
		}
	}
	k.files = files
	return sure
}

// revise reports false if a problem that stays refers to what has gone.
func (k *kept) revise(revision source.Revision) bool {
	k.text.Revise(revision)
	k.result.Outline.Revise(revision)
	sure := true
	follow := func(place *source.Range) {
		sure = sure && !revision.Replaces(*place)
		*place = revision.Follow(*place)
	}
	k.result.Problems = slices.DeleteFunc(k.result.Problems, func(problem *problems.Problem) bool { return revision.Replaces(problem.Range) })
	for _, problem := range k.result.Problems {
		follow(&problem.Range)
		for index := range problem.Notes {
			follow(&problem.Notes[index].Range)
		}
		if problem.Fix != nil {
			follow(&problem.Fix.Range)
		}
	}
	return sure
}
