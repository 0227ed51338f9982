package phrases

import (
	"cmp"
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
	lineup
	// firstLast is the frontmost of the rules that are to come last, until listing sentences are obeyed.
	firstLast *entry
	leaders   []leader
	classes   map[class]*standing
}

type leader struct {
	class *standing
	rank  *rank
	place *entry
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
		r.shelves[rulebook] = &shelf{classes: map[class]*standing{}}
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
	switch definition.placement {
	case first:
		s.insert(s.front, rule, first)
	case last:
		s.firstLast = cmp.Or(s.firstLast, s.insert(nil, rule, last))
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
		added.place = s.insert(s.firstLast, rule, middle)
	} else {
		added.place = s.insert(s.leaders[at].place, rule, middle)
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

// listBetween puts a rule in its place by specificity, within a stretch of a rulebook. A nil entry stands for its end.
func (r *Reader) listBetween(s *shelf, rule *model.Rule, at, end *entry) {
	if s.classOf == nil {
		s.makeRuns(func(rule *model.Rule) class { return r.classOf(r.measure(rule)) })
	}
	for at != end && at.part == first {
		at = at.afterRun(end)
	}
	own := r.measure(rule)
	for at != end && at.part != last && r.compareRanks(r.measure(at.rule), own) >= 0 {
		at = at.afterRun(end)
	}
	part := middle
	switch previous := s.before(at); {
	case previous != nil && previous.part == last:
		part = last
	case at != nil && at.part == first:
		part = first
	}
	s.insert(at, rule, part)
}
