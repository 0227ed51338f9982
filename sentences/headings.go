package sentences

import (
	"cmp"
	"strings"

	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/problems"
)

// qualifiers are the conditions under which a heading's material is used.
type qualifiers struct {
	// excluded is set when the virtual machine, the language or the sort of build rules the material out.
	excluded      bool
	with, without []extensionName
	// inPlaceOf is the "H in Title by Author" of a replacing heading.
	inPlaceOf lexer.Span
	// replacement is the heading that stands in place of this one.
	replacement *Heading
}

func headingLevel(word string) Level {
	switch word {
	case "volume":
		return Volume
	case "book":
		return Book
	case "part":
		return Part
	case "chapter":
		return Chapter
	case "section":
		return Section
	}
	return Root
}

func (d *divider) openHeading(span lexer.Span) int32 {
	text := d.text
	line := restOfLine(text, span)
	first := d.clause(span)
	for first.stop == colon && first.next < line.End {
		first = d.clause(span.From(first.next))
	}
	switch {
	case first.words.End > line.End:
		text.Report(problems.HeadingOverLine, span.Before(first.words.End), "The heading '%v' runs on into the next "+
			"line. A heading is one line, with a blank line after it.", line)
		if text.Log.Tolerates(problems.HeadingOverLine) {
			first.next = line.End
		}
	case first.next < line.End:
		text.Report(problems.HeadingStopsBeforeEndOfLine, line, "The heading '%v' has punctuation that ends it before "+
			"the end of its line. Use a dash between its number and its name.", line)
	case text.Is(first.words.End, ".") && text.Find(first.words, "is", "are") != lexer.NotFound && text.Find(first.words, "-") == lexer.NotFound:
		text.Report(problems.HeadingStopsBeforeEndOfLine, line, "'%v' looks like a sentence, but a paragraph that starts with '%v' "+
			"is a heading. Reword the sentence, or take the full stop off the heading.", first.words, line.Take(1))
	default:
		if first.words.End < line.End && text.Is(first.words.End, ".") {
			text.LenientFor(leniencies.HeadingFullStop, lexer.One(first.words.End), "")
		}
		line.End = first.words.End
	}
	heading := &Heading{Level: headingLevel(text.Folded(line.Start)), Span: line, Extension: d.extension}
	for d.heading.Level >= heading.Level {
		d.heading = d.heading.Parent
	}
	d.heading.adopt(heading)
	d.heading.contents = append(d.heading.contents, item{heading: heading})
	d.heading = heading
	d.qualify(heading)
	return max(first.next, line.End)
}

func (h *Heading) adopt(child *Heading) {
	child.Parent = h
	child.Unindexed, child.NotForRelease = h.Unindexed, h.NotForRelease
	h.Children = append(h.Children, child)
}

// number sets the indexes of a heading and those beneath it, and gives the next free index.
func (h *Heading) number(index int) int {
	h.Index = index
	index++
	for _, child := range h.Children {
		index = child.number(index)
	}
	h.LastIndex = index - 1
	return index
}

// qualify takes the qualifiers off the end of a heading.
func (r *reader) qualify(heading *Heading) {
	name := heading.Span
	for {
		before, qualifier, bracketed := r.text.CutBracketed(name)
		if !bracketed {
			before, qualifier = cutBareQualifier(r.text, name)
		}
		if qualifier.Empty() || !r.applyQualifier(heading, qualifier) {
			heading.Name = name
			return
		}
		name, _ = r.text.CutSuffix(before, "-")
	}
}

func cutBareQualifier(text *lexer.Text, name lexer.Span) (before, qualifier lexer.Span) {
	for _, words := range []string{"not for release", "for release only", "unindexed"} {
		if before, found := text.CutSuffix(name, words); found {
			return before, name.From(before.End)
		}
	}
	return name, lexer.Span{}
}

func (r *reader) applyQualifier(heading *Heading, words lexer.Span) bool {
	text := r.text
	conditions := &heading.conditions
	if match, ok := text.Match(words, "{not}? for use {with/without} ... by ..."); ok {
		name := r.nameOf(match[2], match[3])
		if match[0].Empty() == text.Is(match[1].Start, "with") {
			conditions.with = append(conditions.with, name)
		} else {
			conditions.without = append(conditions.without, name)
		}
		return true
	}
	switch {
	case text.Says(words, "unindexed"):
		heading.Unindexed = true
	case text.Says(words, "not for release"):
		heading.NotForRelease = true
		conditions.excluded = conditions.excluded || r.options.Release
	case text.Says(words, "for release only"):
		conditions.excluded = conditions.excluded || !r.options.Release
	case text.Matches(words, "in place of ... in ... by ..."):
		conditions.inPlaceOf = words.Drop(3)
	case text.Matches(words, "for ... only"), text.Matches(words, "not for ..."):
		conditions.excluded = !r.suitsPlatform(words) || conditions.excluded
	default:
		return false
	}
	return true
}

// suitsPlatform tests "for P only", "for P" or "not for P".
func (r *reader) suitsPlatform(words lexer.Span) bool {
	text := r.text
	words, negated := text.CutPrefix(words, "not")
	words, _ = text.CutPrefix(words, "for")
	words, _ = text.CutSuffix(words, "only")
	if element, found := text.CutSuffix(words, "language element"); found {
		return r.hasLanguageElement(element) != negated
	}
	suits := false
	for _, machine := range text.Split(words, lexer.Commas|lexer.Or) {
		matches, known := r.isMachine(machine)
		if !known {
			text.Report(problems.UnknownVirtualMachine, words, "'%v' is not a virtual machine that nib knows. "+
				"The usual qualifiers are '(for Glulx only)' and '(for Z-machine only)'.", words)
			return false
		}
		suits = suits || matches
	}
	return suits != negated
}

func (r *reader) isMachine(words lexer.Span) (matches, known bool) {
	text := r.text
	words, debugging := text.CutSuffix(text.StripThe(words), "with debugging")
	words, plain := text.CutSuffix(words, "without debugging")
	switch strings.TrimPrefix(text.FoldedString(words), "version ") {
	case "glulx", "32-bit":
		matches = !r.options.ZMachine
	case "z-machine", "16-bit", "z-machine version 8", "inform6 version 8", "8":
		matches = r.options.ZMachine
	case "inform6", "all", "":
		matches = true
	case "z-machine version 5", "z-machine version 6", "inform6 version 5", "5", "6", "c", "none":
	default:
		return false, false
	}
	return matches && (!debugging || !r.options.Release) && (!plain || r.options.Release), true
}

func (r *reader) hasLanguageElement(element lexer.Span) bool {
	switch r.text.FoldedString(element) {
	case "core", "naming", "instance counting", "glulx external files":
		return true
	case "interactive fiction", "command", "actions", "spatial model", "mapping", "player", "regions", "backdrops",
		"devices", "showme", "times of day", "scenes", "scoring", "bibliographic data", "chronology", "going",
		"persons", "timed rules", "multimedia", "figures", "sounds":
		return !r.options.Basic
	}
	r.text.Report(problems.UnknownLanguageElement, element, "'%v' is not an element of the language. The one most often "+
		"wanted is 'interactive fiction', which Basic Inform lacks.", element)
	return false
}

// replace makes a heading stand in place of the one that its qualifier names.
func (r *reader) replace(heading *Heading) {
	text := r.text
	words := heading.conditions.inPlaceOf
	extension, name := r.replacedExtension(words)
	if extension == nil {
		text.Report(problems.HeadingInPlaceOfUnincluded, words,
			"This heading replaces part of an extension that the story does not include.")
		return
	}
	if name.Len() == 1 && text.Has(name.Start, lexer.QuotedText) {
		name = text.LexString(text.Quoted(name.Start), name)
	}
	// The heading may be quoted with all of its qualifiers, or some, or none.
	quoted := &Heading{Span: name}
	r.qualify(quoted)
	old, renamed := cmp.Or(findHeading(text, extension.Heading, name), findHeading(text, extension.Heading, quoted.Name)), false
	if old == nil && extension.Library && r.outline.era.Allows(features.OldHeadings) {
		old, renamed = r.options.OldHeading(text, extension.Heading, name)
	}
	if old == nil {
		// It replaces nothing, and so is read where it stands.
		heading.conditions.inPlaceOf = lexer.Span{}
	}
	switch {
	case old == nil && renamed:
	case old == nil:
		text.Report(problems.HeadingInPlaceOfUnknown, name, "%s by %s has no heading '%v' to replace. "+
			"Its headings may have changed since this was written.", extension.Title, extension.Author, name)
	case heading.isWithinReplacementOf(old):
		text.Report(problems.HeadingInPlaceOfSubordinate, heading.Span,
			"'%v' is itself part of the material that it would replace.", heading.Name)
	case old.Level != heading.Level && !renamed && !r.outline.era.Allows(features.UnequalHeadings):
		text.Report(problems.UnequalHeadingInPlaceOf, heading.Span, "'%v' cannot replace '%v', which is of another rank. "+
			"A chapter replaces a chapter, a section a section, and so on.", heading.Name, old.Name)
	default:
		old.conditions.replacement = heading
		heading.replacesLibrary = extension.Library
		r.outline.AltersLibrary = r.outline.AltersLibrary || extension.Library
	}
}

// isWithinReplacementOf reports whether a heading is, or lies under, old or the heading that already replaces old.
func (h *Heading) isWithinReplacementOf(old *Heading) bool {
	for ; h != nil; h = h.Parent {
		if h == old || h == old.conditions.replacement {
			return true
		}
	}
	return false
}

// replacedExtension divides "H in Title by Author". Both H and Title may contain "in", so it tries each.
func (r *reader) replacedExtension(words lexer.Span) (*Extension, lexer.Span) {
	for at := range r.text.Outside(words) {
		if !r.text.Is(at, "in") {
			continue
		}
		title, author, _ := r.text.Cut(words.After(at), "by")
		if extension := r.extensions[r.nameOf(title, author)]; extension != nil {
			return extension, words.Before(at)
		}
	}
	return nil, lexer.Span{}
}

// findHeading prefers a heading that this build uses, since an extension may have one for each machine.
func findHeading(text *lexer.Text, under *Heading, name lexer.Span) *Heading {
	return cmp.Or(firstHeading(text, under, name, false), firstHeading(text, under, name, true))
}

func firstHeading(text *lexer.Text, under *Heading, name lexer.Span, evenExcluded bool) *Heading {
	for _, child := range under.Children {
		if child.conditions.excluded && !evenExcluded {
			continue
		}
		if text.Equal(child.Name, name) || text.Equal(child.Span, name) {
			return child
		}
		if found := firstHeading(text, child, name, evenExcluded); found != nil {
			return found
		}
	}
	return nil
}
