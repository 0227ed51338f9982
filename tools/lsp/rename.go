package lsp

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"nib"
	"nib/english"
	"nib/model"
	"nib/problems"
	"nib/source"
)

// A renaming is a name, with every place where it is used.
type renaming struct {
	meant symbol
	// name is the part that changes, as it was declared. That leaves out such words as "rule" and "Table of".
	name string
	// here is the use under the cursor.
	here   source.Range
	places []source.Range
}

func (a *analysis) prepareRename(params parameters) (*renameTarget, error) {
	found, err := a.renamingAt(params.Position)
	if err != nil {
		return nil, err
	}
	return &renameTarget{a.textRange(found.here), found.name}, nil
}

func (a *analysis) renamingAt(at position) (*renaming, error) {
	use, found := a.mentionAt(at)
	if !found {
		return nil, errors.New("there is no name here")
	}
	if a.result.Failed() {
		return nil, errors.New("mend the story's errors first, since they may hide some uses of this name")
	}
	declared, _ := a.declaration(use.symbol)
	if declared.File == nil || declared.File.IsBuiltIn() {
		return nil, errors.New("this name is built into nib, and cannot be changed")
	}
	r := &renaming{meant: use.symbol, name: a.variablePart(use, declared, a.offset(at)), here: use.place}
	if r.name == "" {
		return nil, errors.New("put the cursor on one of the phrase's own words")
	}
	r.places = []source.Range{declared}
	for _, file := range a.filesThatMayMention(use.symbol) {
		for _, other := range a.mentionsIn(file) {
			overlaps := other.place.File == declared.File && other.place.Start < declared.End && declared.Start < other.place.End
			if (other.symbol == use.symbol || isRulebookOf(other.entity, use.entity)) && !overlaps {
				r.places = append(r.places, other.place)
			}
		}
	}
	return r, nil
}

// isRulebookOf recognises the rulebooks that are named after an action, an activity or a scene.
func isRulebookOf(entity, owner model.Entity) bool {
	book, isBook := entity.(*model.Rulebook)
	return isBook && (owner == model.Entity(book.Action) || owner == model.Entity(book.Activity) || owner == model.Entity(book.Scene))
}

func written(place source.Range) string {
	return place.File.Content[place.Start:place.End]
}

// variablePart gives the words that renaming replaces. Those of a phrase are the run between two tokens, and those of
// an action its participle, since the rest is scattered among the nouns.
func (a *analysis) variablePart(use mention, declared source.Range, offset int) string {
	name := strings.Join(strings.Fields(written(declared)), " ")
	switch use.entity.(type) {
	case *model.Phrase:
		if !use.preamble {
			return withoutPrefix(written(use.place), `the\s+`)
		}
		for _, run := range regexp.MustCompile(`\([^)]*\)|[^(),]+`).FindAllStringIndex(written(use.place), -1) {
			if words := written(use.place)[run[0]:run[1]]; offset < use.place.Start+run[1] && words[0] != '(' && offset >= use.place.Start+run[0] {
				return withoutPrefix(strings.TrimSpace(words), `to\b\s*(say\s+|decide\s+(whether|if|(which|what)\s.*?\sis)\b\s*)?(the\s+)?`)
			}
		}
		return ""
	case *model.Action:
		name, _, _ = strings.Cut(strings.ToLower(name), " ")
	case *model.Activity, *model.NamedAction, *model.Relation, *model.Rulebook:
		// Their capitals only begin their declarations.
		name = strings.ToLower(name)
	case *model.Rule:
		name = strings.TrimSuffix(name, " rule")
	case *model.Table:
		name = withoutPrefix(name, `table\s+(of|\S+\s+-)\s+`)
	}
	return name
}

func withoutPrefix(words, pattern string) string {
	return regexp.MustCompile(`(?i)^`+pattern).ReplaceAllString(words, "")
}

// wordsPattern matches some whole words, in any case and however they are spaced, as its first group.
func wordsPattern(words string) *regexp.Regexp {
	spaced := strings.Join(strings.Fields(regexp.QuoteMeta(words)), `\s+`)
	return regexp.MustCompile(`(?i)(?:^|[\s(/])(` + spaced + `)(?:$|[\s(),/])`)
}

// rename refuses unless the renamed story compiles to one of the same shape, since a name can also be changed by
// accident: any unknown words make a new thing, and one word of a name may stand for it.
func (a *analysis) rename(params parameters) (*workspaceEdit, error) {
	found, err := a.renamingAt(params.Position)
	if err != nil {
		return nil, err
	}
	name := strings.Join(strings.Fields(params.NewName), " ")
	if name == "" || strings.ContainsAny(name, `.,:;"[]()`) {
		return nil, errors.New("a name is some words with no punctuation")
	}
	fixes := found.fixes(name)
	if err := a.tryOut(fixes); err != nil {
		return nil, fmt.Errorf("'%s' cannot be renamed '%s': %w", found.name, name, err)
	}
	edit := &workspaceEdit{Changes: map[string][]textEdit{}}
	for _, fix := range fixes {
		at := a.location(fix.Range)
		edit.Changes[at.URI] = append(edit.Changes[at.URI], textEdit{at.Range, fix.Replacement})
	}
	return edit, nil
}

// fixes are in order of place, last first.
func (r *renaming) fixes(name string) []problems.Fix {
	forms := [][2]string{{r.name, name}}
	if r.meant.kind != nil {
		forms = append(forms, [2]string{english.Plural(r.name), english.Plural(name)})
	}
	_, isInstance := r.meant.entity.(*model.Instance)
	var fixes []problems.Fix
	for _, place := range r.places {
		// Whatever else stands for an object is a shortened name.
		fix, matched := problems.Fix{Range: place, Replacement: name}, isInstance
		for _, form := range forms {
			if at := wordsPattern(form[0]).FindStringSubmatchIndex(written(place)); at != nil {
				fix.Range.Start, fix.Range.End, fix.Replacement, matched = place.Start+at[2], place.Start+at[3], form[1], true
			}
		}
		if isCapitalised(written(fix.Range)) && !isCapitalised(r.name) {
			first, size := utf8.DecodeRuneInString(fix.Replacement)
			fix.Replacement = string(unicode.ToUpper(first)) + fix.Replacement[size:]
		}
		if matched {
			fixes = append(fixes, fix)
		}
	}
	slices.SortFunc(fixes, func(a, b problems.Fix) int { return b.Range.Start - a.Range.Start })
	return slices.Compact(fixes)
}

func isCapitalised(words string) bool {
	first, _ := utf8.DecodeRuneInString(words)
	return unicode.IsUpper(first)
}

// tryOut compiles the story with some changes made, and says what differs besides a name.
func (a *analysis) tryOut(fixes []problems.Fix) error {
	project, options := *a.project, a.options
	options.CheckOnly, options.Revised = true, maps.Clone(options.Revised)
	changed := map[*File]*File{}
	for _, fix := range fixes {
		file := fix.Range.File
		if changed[file] == nil {
			changed[file] = &File{Path: file.Path, Content: file.Content}
		}
		content := changed[file].Content
		changed[file].Content = content[:fix.Range.Start] + fix.Replacement + content[fix.Range.End:]
	}
	for file, revised := range changed {
		switch file {
		case project.Source:
			project.Source = revised
		case options.Extension:
			options.Extension = revised
		default:
			options.Revised[file.Path] = revised
		}
	}
	after := nib.Compile(&project, options)
	if after.Failed() {
		first := after.Problems[0]
		return fmt.Errorf("line %d would have a problem. %s", first.Range.Position().Line, first.Message)
	}
	if !slices.Equal(a.shape(), (&check{result: after, mentions: map[*File][]mention{}}).shape()) {
		return errors.New("some words would then mean something else")
	}
	return nil
}

// shape lists where things are and what each name in the authors' files means, by the order in which things were declared.
func (c *check) shape() []int {
	result := c.result
	entities := namedEntities(result.Story)
	shape := []int{len(entities), len(result.Story.Columns)}
	numbers := map[symbol]int{}
	for _, instance := range result.Story.Instances {
		if shape = append(shape, len(instance.Values)); instance.Place.Holder != nil {
			shape = append(shape, instance.Place.Holder.Index)
		}
	}
	seen := map[*File]bool{nil: true}
	for _, sentence := range result.Outline.Sentences {
		file := result.Story.Text.Range(sentence.Span).File
		if seen[file] || file.IsBuiltIn() {
			continue
		}
		seen[file] = true
		for _, use := range c.mentionsIn(file) {
			if numbers[use.symbol] == 0 {
				numbers[use.symbol] = len(numbers) + 1
			}
			if !use.guessed {
				shape = append(shape, numbers[use.symbol])
			}
		}
	}
	return shape
}
