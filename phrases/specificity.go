package phrases

import (
	"cmp"
	"encoding/binary"
	"math"

	"nib/logic"
	"nib/model"
	"nib/typecheck/actionpatterns"
)

// rank is everything about a rule's preamble that the laws for sorting rulebooks look at.
type rank struct {
	aspects   int
	scene     *model.Description
	context   int // the weight of the "when" clause of a rule that has no action pattern
	parameter *model.Description
	patterned bool

	pushing, by, through   *model.Description
	from, in, to, presence *model.Description
	// clauses are the other "matched as" clauses.
	clauses             []*model.Description
	second, noun, actor *model.Description
	// actions and turns count what the rule can apply to, so fewer is more specific.
	actions, turns int
	circumstances  int

	measured bool
	class    class
}

// unbounded stands for "any number" of actions or turns.
const unbounded = math.MaxInt32

func (r *Reader) rankOf(rule *model.Rule) *rank {
	if known := r.ranks.Get(rule); known != nil {
		return known
	}
	return r.ranks.Set(rule, r.spare.ranks.New())
}

// measure completes a rule's rank, once its preamble has been read.
func (r *Reader) measure(rule *model.Rule) *rank {
	k := r.rankOf(rule)
	if k.measured {
		return k
	}
	k.measured = true
	k.parameter, k.context = rule.Parameter, contextWeight(rule.When)
	k.aspects = count(rule.Parameter != nil, rule.When != nil, rule.During != nil)
	k.actions, k.turns, k.circumstances = unbounded, unbounded, math.MinInt32
	if rule.Action != nil {
		r.measurePattern(k, rule.Action)
	}
	return k
}

func (r *Reader) measurePattern(k *rank, pattern *model.ActionPattern) {
	k.patterned = true
	k.in, k.presence = pattern.Place, pattern.Presence
	k.second, k.noun, k.actor = pattern.Second, pattern.Noun, pattern.Actor
	for _, clause := range pattern.Clauses {
		r.measureClause(k, clause)
	}
	k.aspects += count(
		k.pushing != nil || k.by != nil || k.through != nil,
		k.from != nil || k.in != nil || k.to != nil,
		k.noun != nil || k.second != nil || pattern.ActorSort == model.AnyActor || k.actor != nil,
		k.presence != nil,
		len(k.clauses) > 0,
		pattern.When != nil || pattern.Repetition != nil,
	)
	if len(pattern.Actions)+len(pattern.Named) > 0 {
		k.actions = len(pattern.Actions)
	}
	if pattern.Except {
		k.actions = unbounded - len(pattern.Actions)
	}
	if pattern.Repetition != nil {
		k.turns = possibleTurns(pattern.Repetition)
	}
	if pattern.When != nil {
		k.circumstances = logic.ConditionSize(pattern.When)
	}
}

func (r *Reader) measureClause(k *rank, clause model.Clause) {
	// "Somewhere" ranks below any description of rooms, and "nowhere" as a value that has no name.
	match := clause.Match
	switch {
	case match == nil:
		match = &model.Description{Variable: &model.Bound{Typed: model.Typed{Of: r.kinds.Object}}, Value: &model.Literal{}}
	case clause.Implied && match.At.Empty():
		return
	case clause.Implied:
		match = &model.Description{Variable: &model.Bound{Typed: model.Typed{Of: r.kinds.Object}}}
	}
	word := ""
	if action, _ := clause.Variable.Set.Owner.(*model.Action); actionpatterns.IsGoing(action) {
		word = r.text.FoldedString(clause.Variable.MatchedAs)
	}
	switch word {
	case "with":
		k.pushing = match
	case "by":
		k.by = match
	case "through":
		k.through = match
	case "from":
		k.from = match
	case "to":
		k.to = match
	default:
		k.clauses = append(k.clauses, match)
	}
}

func possibleTurns(repetition *model.Repetition) int {
	switch {
	case repetition.Until > 0:
		return repetition.Until - repetition.Count + 1
	case repetition.Comparison == model.LessThan:
		return repetition.Count - 1
	case repetition.Comparison == model.AtMost:
		return repetition.Count
	case repetition.Comparison == model.GreaterThan, repetition.Comparison == model.AtLeast:
		return unbounded - 1 - repetition.Count
	}
	return 1
}

// alternativeWeight makes more alternatives outweigh longer ones.
const alternativeWeight = 10

func contextWeight(context model.Proposition) int {
	switch context := context.(type) {
	case nil:
		return 0
	case *model.GoingOn:
		return alternativeWeight
	case *model.Or:
		weight := 0
		for _, part := range context.Parts {
			weight += contextWeight(part)
		}
		return weight
	case *model.Not:
		switch context.Of.(type) {
		case *model.GoingOn, *model.Or:
			return contextWeight(context.Of)
		}
	}
	return alternativeWeight + logic.ConditionSize(context)
}

// comparison applies tests in turn, and keeps the first that tells two rules apart.
type comparison struct {
	story *model.Story
	order int
}

func (c *comparison) more(a, b int) {
	if c.order == 0 {
		c.order = cmp.Compare(a, b)
	}
}

func (c *comparison) narrower(a, b *model.Description) {
	c.more(count(a != nil), count(b != nil))
	if c.order == 0 && a != nil {
		c.order = logic.CompareDescriptions(c.story, a, b)
	}
}

// hasOneOrigin reports whether a rule says where the actor is by "from" or by "in", which are then weighed against each other.
func (k *rank) hasOneOrigin() bool {
	return (k.from == nil) != (k.in == nil)
}

// compareRanks is positive if a is the more specific. The numbers are those of the laws in Writing with Inform,
// which Inform does not follow to the letter.
func (r *Reader) compareRanks(a, b *rank) int {
	c := comparison{story: r.story}
	c.more(a.aspects, b.aspects) // I
	if a.scene != nil && b.scene != nil {
		c.narrower(a.scene, b.scene)
	}
	c.more(a.context, b.context) // II
	c.more(count(a.patterned), count(b.patterned))
	c.narrower(a.parameter, b.parameter) // III.1

	c.more(count(a.pushing != nil, a.by != nil, a.through != nil), count(b.pushing != nil, b.by != nil, b.through != nil))
	c.narrower(a.pushing, b.pushing) // III.2.1
	c.narrower(a.by, b.by)
	c.narrower(a.through, b.through)
	c.more(count(a.from != nil, a.in != nil, a.to != nil), count(b.from != nil, b.in != nil, b.to != nil)) // III.2.2
	if a.hasOneOrigin() && b.hasOneOrigin() {
		c.narrower(cmp.Or(a.from, a.in), cmp.Or(b.from, b.in))
	} else {
		c.narrower(a.from, b.from)
		c.narrower(a.in, b.in)
	}
	c.narrower(a.to, b.to)
	c.narrower(a.presence, b.presence) // III.2.3
	c.more(count(a.from != nil), count(b.from != nil))
	c.more(len(a.clauses), len(b.clauses))
	for i := range min(len(a.clauses), len(b.clauses)) {
		c.narrower(a.clauses[i], b.clauses[i])
	}

	c.narrower(a.second, b.second)                       // III.3.1
	c.narrower(a.noun, b.noun)                           // III.3.2
	c.narrower(a.actor, b.actor)                         // III.3.3
	c.more(b.actions, a.actions)                         // III.4.1
	c.more(b.turns, a.turns)                             // III.5.1
	c.more(a.circumstances, b.circumstances)             // III.5.2
	c.more(count(a.scene != nil), count(b.scene != nil)) // IV
	return c.order
}

// class is shared by ranks that no comparison can tell apart.
type class string

func (r *Reader) classOf(k *rank) class {
	if k.class != "" {
		return k.class
	}
	key := make([]byte, 0, 64)
	for _, number := range [...]int{k.aspects, k.context, count(k.patterned), k.actions, k.turns, k.circumstances} {
		key = binary.AppendVarint(key, int64(number))
	}
	for _, description := range [...]*model.Description{
		k.scene, k.parameter, k.pushing, k.by, k.through, k.from, k.in, k.to, k.presence, k.second, k.noun, k.actor,
	} {
		key = r.appendShape(key, description)
	}
	for _, description := range k.clauses {
		key = r.appendShape(key, description)
	}
	k.class = class(key)
	return k.class
}

// appendShape encodes a description. Names of one kind all rank alike, except that regions nest: the innermost rank
// alike only if they lie in the same one.
func (r *Reader) appendShape(key []byte, description *model.Description) []byte {
	if description == nil {
		return append(key, 0)
	}
	key = logic.AppendMeasurements(r.story, append(key, 1), description)
	instance, isInstance := model.EntityOf[*model.Instance](description.Value)
	switch {
	case !isInstance:
		return append(key, 0)
	case !instance.Kind.Within(r.story.Known.Region):
		return append(key, 1)
	case r.holdsRegions(instance):
		return binary.AppendUvarint(append(key, 2), uint64(instance.Index))
	case instance.Place.Region != nil:
		return binary.AppendUvarint(append(key, 3), uint64(instance.Place.Region.Index))
	}
	return append(key, 4)
}

func (r *Reader) holdsRegions(region *model.Instance) bool {
	if r.outerRegions == nil {
		r.outerRegions = map[*model.Instance]bool{}
		for _, inner := range r.story.Facts(r.story.Known.Region).Instances {
			r.outerRegions[inner.Place.Region] = true
		}
	}
	return r.outerRegions[region]
}
