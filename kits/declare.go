package kits

import (
	"cmp"
	"slices"
	"strconv"

	"nib/english"
	"nib/kinds"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/source"
	"nib/standardrules"
)

// Declare gives a story the kinds and the Inform 6 of its kits, before any of its own.
func (s *Set) Declare(story *model.Story, lexicon *readings.Lexicon) {
	if len(s.kits) == 0 {
		return
	}
	for _, file := range standardrules.KitRuntime() {
		s.include(story, file, story.Outline.Extensions[0]).Superseding = true
	}
	for _, each := range s.kits {
		for _, section := range each.sections {
			s.include(story, section, nil)
		}
	}
	made := make([]*kinds.Kind, len(s.neptune.kinds))
	for index, d := range s.neptune.kinds {
		made[index] = s.declareKind(story.Kinds, lexicon, d)
	}
	for index, d := range s.neptune.kinds {
		if kind := made[index]; kind.Is(kinds.Base) {
			s.checkHonoured(d, kind)
			kind.Kit.Casts = s.kindsNamed(story.Kinds, d.all("compatible-with"), kinds.Base)
			for _, file := range d.inform6(kind) {
				s.include(story, file, nil)
			}
		}
	}
}

// include adds some Inform 6 as the author's, or else as part of the library.
func (s *Set) include(story *model.Story, file *source.File, library *sentences.Extension) *model.Inclusion {
	code := s.text.LexInform6(file)
	sentence := &sentences.Sentence{Sort: sentences.Inclusion, Span: code, Heading: story.Outline.Story, Extension: library}
	inclusion := &model.Inclusion{Sentence: sentence, Code: code}
	story.Inclusions = append(story.Inclusions, inclusion)
	return inclusion
}

func kindCalled(table *kinds.Table, identifier string) *kinds.Kind {
	if at := slices.IndexFunc(table.All, func(kind *kinds.Kind) bool { return kind.Identifier == identifier }); at >= 0 {
		return table.All[at]
	}
	return nil
}

// kindsNamed gives the kinds that some commands name, which must all be of one form.
func (s *Set) kindsNamed(table *kinds.Table, commands []command, form kinds.Form) []*kinds.Kind {
	var named []*kinds.Kind
	for _, each := range commands {
		switch kind := kindCalled(table, each.value); {
		case kind.Is(form):
			named = append(named, kind)
		case form == kinds.Protocol:
			s.log.Report(problems.NeptuneError, each.where, "%s is not a protocol, such as SAYABLE_VALUE_TY or one declared "+
				"before this.", each.value)
		default:
			s.log.Report(problems.NeptuneError, each.where, "%s is not a base kind, such as NUMBER_TY.", each.value)
		}
	}
	return named
}

func (s *Set) declareKind(table *kinds.Table, lexicon *readings.Lexicon, d *declaration) *kinds.Kind {
	singulars, plurals := d.wordings("singular"), d.wordings("plural")
	if kindCalled(table, d.name) != nil || lexicon.BaseKind(s.text.LexStringAt(singulars[0], d.where)) != nil {
		s.log.Report(problems.NeptuneError, d.where, "There is already a kind with this one's identifier or name.")
		return nil
	}
	protocols := append(s.kindsNamed(table, d.all("conforms-to"), kinds.Protocol), table.StoredValue)
	for _, protocol := range protocols {
		if protocol.Within(table.ArithmeticValue) || protocol.Within(table.EnumeratedValue) {
			s.log.Report(problems.KitUnsupported, d.where, "nib cannot honour a kit's kind that is %v. Declare it in source text "+
				"instead, with 'is a kind of value'.", protocol.Identifier)
			return nil
		}
	}
	slices.SortStableFunc(protocols, func(a, b *kinds.Kind) int { return cmp.Compare(b.Depth(), a.Depth()) })
	form := kinds.Base
	if d.sort == "protocol" {
		form = kinds.Protocol
	}
	if plurals[0] == "" && singulars[0] != "" {
		plurals[0] = english.Plural(singulars[0])
	}
	kind := table.DeclareFromKit(form, singulars[0], plurals[0], d.name, &kinds.FromKit{Protocols: protocols})
	for _, name := range slices.Concat(singulars, plurals) {
		if name != "" {
			lexicon.DeclareKindName(s.text.InternAll(name), kind)
		}
	}
	return kind
}

// checkHonoured refuses what rests on the way in which Inform's compiler or heap is made.
func (s *Set) checkHonoured(d *declaration, kind *kinds.Kind) {
	refuse := func(at command, reason string) {
		s.log.Report(problems.KitUnsupported, at.where, "nib cannot honour '%s: %s': %s.", at.name, at.value, reason)
	}
	if method := d.last("constant-compilation-method", "none"); method.value == "special" || method.value == "quantitative" {
		refuse(method, "a kit's kind has no constants or named values")
	}
	if incomplete := d.last("is-incompletely-defined", "no"); incomplete.value == "yes" {
		refuse(incomplete, "source text cannot finish a kit's kind")
	}
	if !kind.OnHeap() {
		return
	}
	if size := d.last("small-block-size", "1"); size.value != "0" && size.value != "1" {
		refuse(size, "a small block can hold only the address of a long one, which has the data")
	}
	value := d.last("default-value", "0")
	if _, err := strconv.Atoi(value.value); err != nil {
		refuse(value, "the default of a block value is what its support routine creates")
	}
}
