package world

import (
	"slices"
	"strconv"
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// deepestAssembly is how many generations of parts are made before assembly is taken to be endless.
const deepestAssembly = 100

// generalisation is a sentence about every instance of a kind.
type generalisation struct {
	sentence  *sentences.Sentence
	certainty certainty
	// every is the term, within one or links, for which each instance stands in.
	every, one, links *term
}

type application struct {
	rule     *generalisation
	instance *model.Instance
}

// assemblies holds the generalisations and the applications of them that are due.
type assemblies struct {
	byKind  map[*kinds.Kind][]*generalisation
	pending []application
	depth   int
	endless bool
}

// notice queues the generalisations that an instance has newly come under.
func (s *assemblies) notice(instance *model.Instance, before *kinds.Kind) {
	for kind := instance.Kind; kind != nil && kind != before; kind = kind.Parent {
		for _, rule := range s.byKind[kind] {
			s.pending = append(s.pending, application{rule, instance})
		}
	}
}

func findEvery(terms []*term) *term {
	for _, item := range terms {
		if item.every {
			return item
		}
		for _, relationship := range item.links {
			if found := findEvery(relationship.targets); found != nil {
				return found
			}
		}
	}
	return nil
}

// keepCallings turns "a nose called its snout" into a pattern for names, rather than one name.
func keepCallings(terms []*term) {
	for _, item := range terms {
		if item.called && item.kind != nil {
			item.head = kindHead
		}
		for _, relationship := range item.links {
			keepCallings(relationship.targets)
		}
	}
}

// generalise records a relationship that involves every instance of a kind.
func (a *assertion) generalise(one, links *term) {
	if one.isLinkOnly() {
		one, links = links, one
	}
	every := findEvery([]*term{one, links})
	switch {
	case every == nil:
		a.couple(one, links)
		return
	case every == one && findEvery([]*term{links}) != nil:
		a.fail(problems.AssemblyOnBothSides, "'%v' has 'every' on both sides, and it can only be on one.", a.sentence.Span)
	case every.isQualified():
		a.fail(problems.ComplexEvery, "'Every' must be followed by a plain kind, since '%v' might stop being true.", every.words)
	case every != one && one.head != kindHead:
		a.fail(problems.EveryWrongSide, "'%v' cannot come after the verb here. Start the sentence with it.", every.words)
	case !every.kind.IsObject() && !a.takesNamedValues(every.kind):
		a.fail(problems.AssemblyOnFixedKind, "There are too many values of the kind '%v' to do something for every one.", every.kind)
	case every != one && one.kind.Within(every.kind):
		a.fail(problems.AssemblyRegress, "'%v' never finishes: each thing that it makes calls for another.", a.sentence.Span)
	case links.links[0].sense.Property != nil && every == one:
		a.describe(subject{kind: one.kind}, links)
		return
	}
	if a.failed {
		return
	}
	if every != one && len(one.settings) > 0 {
		a.Text.Warn(problems.PartlyIgnored, one.settings[0], "As in Inform 10.1.2, what follows 'with' is ignored here. Start "+
			"the sentence with '%v', or give the property to the kind.", every.words)
		one.settings = nil
	}
	rule := &generalisation{sentence: a.sentence, certainty: a.certainty, every: every, one: one, links: links}
	if a.assemblies.byKind == nil {
		a.assemblies.byKind = map[*kinds.Kind][]*generalisation{}
	}
	a.assemblies.byKind[every.kind] = append(a.assemblies.byKind[every.kind], rule)
	for _, instance := range a.Story.Instances {
		if instance.Kind.Within(every.kind) {
			a.assemblies.pending = append(a.assemblies.pending, application{rule, instance})
		}
	}
}

// assemble applies the generalisations that are due. What one makes is itself assembled before the next.
func (w *World) assemble() {
	state := &w.assemblies
	due := state.pending
	state.pending = nil
	state.depth++
	for _, next := range due {
		if state.endless {
			break
		}
		if w.isUnused(next.instance) {
			continue
		}
		a := w.in(next.rule.sentence)
		if state.depth > deepestAssembly {
			state.endless = true
			a.fail(problems.AssemblyLoop, "'%v' never finishes: each thing that it makes calls for another.", a.sentence.Span)
			break
		}
		a.assembling = next.instance
		a.place(next.substitute(next.rule.one), next.substitute(next.rule.links))
		state.endless = a.failed
		w.assemble()
	}
	state.depth--
}

// substitute copies a term, with the instance in place of "every ...".
func (next application) substitute(original *term) *term {
	if original == next.rule.every {
		return &term{head: instanceHead, instance: next.instance, words: original.words}
	}
	copied := *original
	copied.made = nil
	copied.links = slices.Clone(original.links)
	for index := range copied.links {
		targets := slices.Clone(copied.links[index].targets)
		for at, target := range targets {
			targets[at] = next.substitute(target)
		}
		copied.links[index].targets = targets
	}
	return &copied
}

// createUnnamed creates an instance of a term's kind. Within an assembly, a
// part, a value or anything with a calling is named after its owner.
func (a *assertion) createUnnamed(found *term, relation *model.Relation) *model.Instance {
	owner := a.assembling
	isPart := relation != nil && relation.Builtin == model.Incorporation
	switch {
	case owner == nil || found.kind.IsObject() && (found.count > 1 || !isPart && found.calling.Empty()):
		return a.NewInstance(lexer.Span{}, found.kind, a.sentence)
	case owner.Name == "" && found.calling.Empty() && found.kind.IsObject():
		return a.NewInstance(lexer.Span{}, found.kind, a.sentence)
	}
	name, suffix := a.assembledName(owner, a.Text.StripThe(found.calling), found.kind)
	words := a.Text.LexString(name, a.sentence.Span)
	for number := 2; !found.kind.IsObject() && len(a.Lexicon.Entities(words)) > 0; number++ {
		words = a.Text.LexString(name+" "+strconv.Itoa(number), a.sentence.Span)
	}
	instance := a.NewInstance(words, found.kind, a.sentence)
	facts, ownerFacts := a.recordOf(instance), a.recordOf(owner)
	facts.proper = ownerFacts.proper || owner == a.player || !owner.Kind.IsObject()
	facts.definite = ownerFacts.definite
	if suffix != "" && owner != a.player {
		facts.namedAfter, facts.suffix = owner, suffix
	}
	return instance
}

// assembledName expands "its" and "it" in a pattern. The suffix is what follows
// the owner's name, if the result starts with that.
func (a *assertion) assembledName(owner *model.Instance, pattern lexer.Span, kind *kinds.Kind) (name, suffix string) {
	ownerName := subject{instance: owner}.String()
	possessive := ownerName + "'s"
	switch {
	case owner == a.player:
		possessive = "your"
	case owner.Name == "":
		possessive = ""
	}
	words := []string{possessive, kind.Name}
	refers := pattern.Empty()
	if !pattern.Empty() {
		words = nil
	}
	for index := pattern.Start; index < pattern.End; index++ {
		word := a.Text.Raw(index)
		switch a.Text.Folded(index) {
		case "its", "his", "her", "their":
			word, refers = possessive, true
		case "it", "he", "she", "they", "him", "them":
			word, refers = ownerName, true
		}
		words = append(words, word)
	}
	name = strings.TrimSpace(strings.Join(words, " "))
	if rest, starts := strings.CutPrefix(name, ownerName); starts && refers {
		suffix = rest
	}
	return name, suffix
}
