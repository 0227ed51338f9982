package world

import (
	"nib/features"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

const (
	mostDirections       = 100
	longestDirectionName = 28
)

// noticeDirection declares the mapping relation and the prepositions of "X is
// a direction" early, so that verbs can be given that meaning.
func (w *World) noticeDirection(sentence *sentences.Sentence) {
	span := sentence.Span
	if w.Story.Settings.Basic || !w.Text.IsAny(span.Last(), "direction", "directions") {
		return
	}
	parts, found := w.Text.Match(span, "... is/are a? direction/directions")
	if !found {
		return
	}
	for _, item := range w.Text.Split(parts[0], lexer.Commas|lexer.And) {
		name := w.Text.StripArticle(item)
		switch {
		case w.directions[w.Text.Key(name)] != nil:
		case name.Len() > longestDirectionName:
			w.in(sentence).fail(problems.DirectionTooLong, "The name of a direction can have at most %d words.", longestDirectionName)
			w.Lexicon.Doubt(name)
		case len(w.directions) == mostDirections:
			w.in(sentence).fail(problems.TooManyDirections, "There can be at most %d directions.", mostDirections)
		default:
			w.declareMapping(name, sentence)
		}
	}
}

func (w *World) declareMapping(name lexer.Span, sentence *sentences.Sentence) {
	spelling := w.Text.FoldedString(name)
	relation := w.Story.AddRelation(&model.Relation{
		Declaration: model.Declaration{Name: "mapping " + spelling, Sentence: sentence},
		Builtin:     model.Mapping,
		Left:        w.Kinds.Object,
		Right:       w.Kinds.Object,
	})
	w.directions[w.Text.Key(name)] = relation
	w.Lexicon.Declare(relation)
	sense := readings.Sense{VerbSense: model.VerbSense{Relation: relation}}
	mapped := "mapped " + spelling + " of"
	if spelling == "inside" || spelling == "outside" {
		mapped = "mapped " + spelling
	}
	for _, preposition := range [...]string{mapped, spelling + " of", spelling + " from"} {
		w.Lexicon.DeclarePreposition(preposition, sense)
	}
}

// addDirection joins a new direction to its mapping relation.
func (a *assertion) addDirection(direction *model.Instance) {
	key := a.Text.Key(direction.Words)
	if a.directions[key] == nil && !direction.Words.Empty() && a.Story.Allows(features.KindsOfDirection) {
		a.declareMapping(direction.Words, a.sentence)
	}
	relation := a.directions[key]
	switch {
	case direction.Words.Empty():
		a.fail(problems.NamelessDirection, "A direction must have a name.")
	case relation == nil:
		a.fail(problems.ImproperlyMadeDirection,
			"A direction must be created by a plain sentence of its own: '%s is a direction'.", direction.Name)
	default:
		relation.Direction = direction
		a.mappings[direction] = relation
		a.Story.Directions = append(a.Story.Directions, direction)
	}
}

// verticalDirection gives the direction that "above" or "below" stands for, or nil.
func (w *World) verticalDirection(word string) *model.Instance {
	name := "up"
	if word == "below" {
		name = "down"
	}
	if relation := w.directions[lexer.KeyOf(w.Text.InternAll(name))]; relation != nil {
		return relation.Direction
	}
	return nil
}

// implyMapOrigin reads the direction in "East is the Hall" or "The Hall is
// east" as leading from the room under discussion.
func (a *assertion) implyMapOrigin(subjects, objects []*term) {
	// After "The Yard is north", Inform takes "It is a room" to say that another room is north of the Yard.
	if it := subjects[0]; a.topic.direction != nil && a.isPronoun(it.words) && objects[0].isBareKind() &&
		(objects[0].kind.Within(a.Story.Known.Room) || objects[0].kind.Within(a.Story.Known.Door)) {
		a.Text.Warn(problems.StrayName, it.words, "Here '%v' means %s, so this makes a nameless %v in that direction. Write "+
			"the name in its place.", it.words, a.topic.direction.Name, objects[0].kind)
		it.instance = a.topic.direction
	}
	a.topic.direction = nil
	if last := objects[0]; len(objects) == 1 && a.mappings[last.instance] != nil && a.mappings[subjects[0].instance] == nil {
		a.topic.direction = last.instance
	}
	a.implyOriginOn(subjects, objects[0])
	a.implyOriginOn(objects, subjects[0])
}

func (a *assertion) implyOriginOn(side []*term, other *term) {
	switch other.head {
	case newName, instanceHead, nothingHead, valueHead:
	case kindHead:
		if other.kind.Within(a.Story.Known.Direction) || !other.kind.IsObject() {
			return
		}
	default:
		return
	}
	for _, item := range side {
		relation := a.mappings[item.instance]
		if relation == nil || item.head != instanceHead {
			continue
		}
		origin := a.topic.subject
		switch {
		case other.head == valueHead:
			a.fail(problems.MapNonObject, "'%v' is not a room or a door, so it cannot lie in a direction.", other.words)
		case !origin.exists():
			a.fail(problems.NoMapOrigin,
				"'%v' does not say where '%v' is from, and no room has been mentioned.", a.sentence.Span, item.words)
		case origin.instance == nil:
			a.fail(problems.WayFromUnclear, "'%v' does not say where '%v' is from, and the sentence before it is not "+
				"about a room.", a.sentence.Span, item.words)
		}
		sense := readings.Sense{VerbSense: model.VerbSense{Relation: relation}}
		from := &term{head: instanceHead, instance: origin.instance}
		*item = term{words: item.words, links: []link{{sense: sense, targets: []*term{from}}}}
	}
}

func isMapping(relationship link) bool {
	return relationship.sense.Relation != nil && relationship.sense.Relation.Builtin == model.Mapping
}

// coupleLinks reads "West of the Garden is south of the Meadow" and "East of the Hall is nowhere".
func (a *assertion) coupleLinks(one, other *term) {
	first, second := one.links[0], other.links[0]
	switch {
	case isMapping(first) && second.located && second.where == model.Nowhere:
		a.relate(&term{head: nothingHead, words: other.words}, first)
	case isMapping(second) && first.located && first.where == model.Nowhere:
		a.relate(&term{head: nothingHead, words: one.words}, second)
	case isMapping(first) && isMapping(second):
		first.exact, second.exact = true, true
		for _, target := range second.targets {
			a.relate(target, first)
		}
		for _, target := range first.targets {
			a.relate(target, second)
		}
	default:
		a.fail(problems.RelationsEquated, "'%v' says that one place or relationship is another. If one of them is a name, "+
			"introduce it with 'called'.", a.sentence.Span)
	}
}
