package phrases

import (
	"container/list"
	"slices"

	"nib/model"
)

// placement is the part of a rulebook that a rule is in.
type placement uint8

const (
	middle placement = iota
	first
	last
)

// shelf is a rulebook while it is being put in order.
//
// An ordinary rule goes ahead of the first that is less specific. That is always the frontmost rule of its class, so
// only those leaders are compared, and a thousand rules about named things cost no more each than ten.
type shelf struct {
	firsts, lasts []*model.Rule
	ordinary      list.List
	leaders       []leader
	placements    map[*model.Rule]placement
	classes       map[class]*standing
}

type leader struct {
	class *standing
	rank  *rank
	place *list.Element
}

// A standing remembers how one class of rules compares with the others of its rulebook.
type standing struct {
	number int
	// beats has 1 for each class that this one goes ahead of, -1 for the others, and 0 until they are compared.
	beats []int8
}

func (s *shelf) standingOf(key class) *standing {
	if s.classes[key] == nil {
		s.classes[key] = &standing{number: len(s.classes)}
	}
	return s.classes[key]
}

func (s *standing) against(other *standing) *int8 {
	if missing := other.number + 1 - len(s.beats); missing > 0 {
		s.beats = append(s.beats, make([]int8, missing)...)
	}
	return &s.beats[other.number]
}

func (r *Reader) shelfOf(rulebook *model.Rulebook) *shelf {
	if r.shelves[rulebook] == nil {
		r.shelves[rulebook] = &shelf{placements: map[*model.Rule]placement{}, classes: map[class]*standing{}}
	}
	return r.shelves[rulebook]
}

// shelve puts a rule where its latest preamble asks. A rule that is defined again keeps its turn among its equals, and
// if the new preamble is only "This is the ... rule", it keeps its rulebook too.
func (r *Reader) shelve(definition *ruleDefinition) {
	rule := definition.rule
	switch latest := r.latest[rule]; {
	case latest == definition || definition.usage.Empty():
	case !latest.usage.Empty():
		definition = latest
	default:
		definition.rulebook, definition.placement = r.formerPlace(definition)
		if definition.rulebook != nil {
			r.enrol(rule, definition.rulebook)
			confineActor(rule, definition.rulebook)
		}
	}
	if definition.rulebook == nil {
		return
	}
	s := r.shelfOf(definition.rulebook)
	if _, present := s.placements[rule]; present {
		return
	}
	s.placements[rule] = definition.placement
	switch definition.placement {
	case first:
		s.firsts = append(s.firsts, rule)
	case last:
		s.lasts = append(s.lasts, rule)
	default:
		r.shelveOrdinary(s, rule)
	}
}

func (r *Reader) formerPlace(definition *ruleDefinition) (*model.Rulebook, placement) {
	former := *definition
	former.rule = &model.Rule{Declaration: model.Declaration{Sentence: definition.sentence}}
	former.rule.Scope = &model.Scope{Sentence: definition.sentence}
	r.readPreamble(&former)
	return former.rulebook, former.placement
}

func (r *Reader) shelveOrdinary(s *shelf, rule *model.Rule) {
	added := leader{rank: r.measure(rule)}
	added.class = s.standingOf(r.classOf(added.rank))
	at := slices.IndexFunc(s.leaders, func(other leader) bool {
		beaten := added.class.against(other.class)
		if *beaten == 0 {
			*beaten = int8(2*count(r.compareRanks(added.rank, other.rank) > 0) - 1)
		}
		return *beaten > 0
	})
	if at < 0 {
		at = len(s.leaders)
		added.place = s.ordinary.PushBack(rule)
	} else {
		added.place = s.ordinary.InsertBefore(rule, s.leaders[at].place)
	}
	rival := slices.IndexFunc(s.leaders, func(other leader) bool { return other.class == added.class })
	if rival >= 0 && rival < at {
		return
	}
	if rival >= 0 {
		s.leaders = slices.Delete(s.leaders, rival, rival+1)
	}
	s.leaders = slices.Insert(s.leaders, at, added)
}

func (s *shelf) rules() []*model.Rule {
	rules := make([]*model.Rule, 0, len(s.placements))
	rules = append(rules, s.firsts...)
	slices.Reverse(rules)
	for place := s.ordinary.Front(); place != nil; place = place.Next() {
		rules = append(rules, place.Value.(*model.Rule))
	}
	return append(rules, s.lasts...)
}

func unlist(rulebook *model.Rulebook, rule *model.Rule) {
	if at := slices.Index(rulebook.Rules, rule); at >= 0 {
		rulebook.Rules = slices.Delete(rulebook.Rules, at, at+1)
	}
}

func (r *Reader) listAt(rulebook *model.Rulebook, rule *model.Rule, at int, part placement) {
	rulebook.Rules = slices.Insert(rulebook.Rules, at, rule)
	r.shelfOf(rulebook).placements[rule] = part
}

// listBetween puts a rule in its place by specificity, within one stretch of a rulebook.
func (r *Reader) listBetween(rulebook *model.Rulebook, rule *model.Rule, at, end int) {
	rules, placements := rulebook.Rules, r.shelfOf(rulebook).placements
	for at < end && placements[rules[at]] == first {
		at++
	}
	own := r.measure(rule)
	var passed class
	for ; at < end && placements[rules[at]] != last; at++ {
		// Rules of one class tend to stand together, and one comparison does for them all.
		if other := r.measure(rules[at]); r.classOf(other) != passed {
			if r.compareRanks(other, own) < 0 {
				break
			}
			passed = r.classOf(other)
		}
	}
	part := middle
	switch {
	case at > 0 && placements[rules[at-1]] == last:
		part = last
	case at < len(rules) && placements[rules[at]] == first:
		part = first
	}
	r.listAt(rulebook, rule, at, part)
}
