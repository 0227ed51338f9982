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
	// entries takes the place of the three parts once every rule has been shelved.
	entries []entry
}

type entry struct {
	rule *model.Rule
	// class is nil until a listing needs it.
	class *standing
	part  placement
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
	switch latest := r.latest.Get(rule); {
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
	if s.has(rule) {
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

// line makes one list of the three parts, for listing sentences to work on.
func (s *shelf) line() {
	add := func(rule *model.Rule) { s.entries = append(s.entries, entry{rule: rule, part: s.placements[rule]}) }
	s.entries = make([]entry, 0, len(s.placements))
	for _, rule := range slices.Backward(s.firsts) {
		add(rule)
	}
	for place := s.ordinary.Front(); place != nil; place = place.Next() {
		add(place.Value.(*model.Rule))
	}
	for _, rule := range s.lasts {
		add(rule)
	}
}

func (s *shelf) rules() []*model.Rule {
	rules := make([]*model.Rule, len(s.entries))
	for at := range s.entries {
		rules[at] = s.entries[at].rule
	}
	return rules
}

func (s *shelf) has(rule *model.Rule) bool {
	if s == nil {
		return false
	}
	_, present := s.placements[rule]
	return present
}

func (s *shelf) indexOf(rule *model.Rule) int {
	return slices.IndexFunc(s.entries, func(other entry) bool { return other.rule == rule })
}

func (s *shelf) remove(rule *model.Rule) {
	if s.has(rule) {
		at := s.indexOf(rule)
		s.entries = slices.Delete(s.entries, at, at+1)
		delete(s.placements, rule)
	}
}

func (s *shelf) insert(at int, rule *model.Rule, part placement) {
	s.entries = slices.Insert(s.entries, at, entry{rule: rule, part: part})
	s.placements[rule] = part
}

// listBetween puts a rule in its place by specificity, within one stretch of a rulebook.
func (r *Reader) listBetween(s *shelf, rule *model.Rule, at, end int) {
	for at < end && s.entries[at].part == first {
		at++
	}
	own := r.measure(rule)
	var passed *standing
	for ; at < end && s.entries[at].part != last; at++ {
		other := &s.entries[at]
		if other.class == nil {
			other.class = s.standingOf(r.classOf(r.measure(other.rule)))
		}
		// Rules of one class tend to stand together, and one comparison does for them all.
		if other.class != passed && r.compareRanks(r.measure(other.rule), own) < 0 {
			break
		}
		passed = other.class
	}
	part := middle
	switch {
	case at > 0 && s.entries[at-1].part == last:
		part = last
	case at < len(s.entries) && s.entries[at].part == first:
		part = first
	}
	s.insert(at, rule, part)
}
