package phrases

import "nib/model"

// A lineup is the rules of a rulebook, in order. Its zero value is ready.
//
// Neighbours that are all first, all last or all of one class form a run. No comparison can tell them apart, so a search for a
// place takes one step for each run.
type lineup struct {
	front, back *entry
	entries     map[*model.Rule]*entry
	// classOf is nil, and there are no runs, until a listing sentence needs them.
	classOf func(*model.Rule) class
}

type entry struct {
	rule           *model.Rule
	part           placement
	previous, next *entry
	run            *run
}

type run struct {
	class       class
	first, last *entry
}

// insert puts a rule ahead of an entry, or last if that is nil.
func (l *lineup) insert(next *entry, rule *model.Rule, part placement) *entry {
	added := &entry{rule: rule, part: part}
	l.link(l.before(next), added)
	l.link(added, next)
	if l.entries == nil {
		l.entries = map[*model.Rule]*entry{}
	}
	if l.entries[rule] = added; l.classOf != nil {
		added.joinRun(l.classOf)
	}
	return added
}

func (l *lineup) remove(rule *model.Rule) {
	gone := l.entries[rule]
	if gone == nil {
		return
	}
	delete(l.entries, rule)
	l.link(gone.previous, gone.next)
	if gone.run != nil && gone.run.first == gone {
		gone.run.first = gone.next
	}
	if gone.run != nil && gone.run.last == gone {
		gone.run.last = gone.previous
	}
}

func (l *lineup) before(next *entry) *entry {
	if next == nil {
		return l.back
	}
	return next.previous
}

func (l *lineup) link(previous, next *entry) {
	if previous == nil {
		l.front = next
	} else {
		previous.next = next
	}
	if next == nil {
		l.back = previous
	} else {
		next.previous = previous
	}
}

func (l *lineup) has(rule *model.Rule) bool { return l.entries[rule] != nil }

func (l *lineup) rules() []*model.Rule {
	rules := make([]*model.Rule, 0, len(l.entries))
	for at := l.front; at != nil; at = at.next {
		rules = append(rules, at.rule)
	}
	return rules
}

func (l *lineup) makeRuns(classOf func(*model.Rule) class) {
	l.classOf = classOf
	for at := l.front; at != nil; at = at.next {
		at.joinRun(classOf)
	}
}

// joinRun gives a run to an entry that has just been linked.
func (e *entry) joinRun(classOf func(*model.Rule) class) {
	var own class
	if e.part == middle {
		own = classOf(e.rule)
	}
	fits := func(other *entry) bool {
		return other != nil && other.run != nil && other.part == e.part && other.run.class == own
	}
	switch previous, next := e.previous, e.next; {
	case fits(previous):
		if e.run = previous.run; e.run.last == previous {
			e.run.last = e
		}
	case fits(next):
		e.run, next.run.first = next.run, e
	default:
		e.run = &run{own, e, e}
		if previous != nil && previous.run.last != previous {
			previous.run.split(previous, next)
		}
	}
}

// split divides a run between two of its entries. The shorter side gets the new run, so that the work stays small.
func (r *run) split(left, right *entry) {
	back, forth := left, right
	for back != r.first && forth != r.last {
		back, forth = back.previous, forth.next
	}
	shorter := &run{r.class, right, r.last}
	if back == r.first {
		shorter.first, shorter.last, r.first = r.first, left, right
	} else {
		r.last = left
	}
	for at := shorter.first; at != shorter.last.next; at = at.next {
		at.run = shorter
	}
}

// afterRun gives the entry that follows this one's run, or else a later limit that is within the run.
func (e *entry) afterRun(limit *entry) *entry {
	if limit != nil && limit.run == e.run {
		return limit
	}
	return e.run.last.next
}
