package emit

import (
	"slices"

	"nib/flat"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// A request is something that a library definition asks of the story while it is compiled. Precompiled code holds in
// any story that gives the same answers, and asking again makes the same promises of other definitions.
type request struct {
	question question
	entity   model.Entity
	kind     *kinds.Kind
	bindings *kinds.Bindings
	number   int
	text     string
}

type question uint8

const (
	askEntity question = iota
	askVariable
	askStorage
	askForeignProperty
	askKind
	askWeakKind
	askClass
	askDefault
	askDomain
	askKindRoutine
	askAdjectiveWord
	askPhrase
	askMeaning
	askDispatch
	askRelationTest
	askResponse
	askParking
	askTextConstant
	askHidden
	askOwnCode
	askUnusedYourself
	// The answers to the rest can change as linking goes on.
	askDefined
	askCounter
)

func (u *Unit) answer(q request) *inter.Node {
	switch q.question {
	case askEntity:
		return u.Entity(q.entity)
	case askVariable:
		return u.Variable(q.entity.(*model.Variable))
	case askStorage:
		storage, isAttribute := u.Data.Storage(q.entity.(*model.Property))
		return u.New(inter.OpSequence, storage, u.Bool(isAttribute))
	case askForeignProperty:
		return u.foreignProperty(q.entity.(*model.Property))
	case askKind:
		return u.Data.Kind(q.kind)
	case askWeakKind:
		return u.Data.WeakKind(q.kind)
	case askClass:
		return u.Data.Class(q.kind)
	case askDefault:
		return u.Data.Default(q.kind)
	case askDomain:
		return u.Data.Domain(q.kind)
	case askKindRoutine:
		return u.Data.KindRoutine(q.kind, KindRoutine(q.number))
	case askAdjectiveWord:
		return u.adjectiveWord(q.entity.(*model.Adjective))
	case askPhrase:
		return u.Phrase(q.entity.(*model.Phrase), q.bindings)
	case askMeaning:
		return u.meaningRoutine(q.entity.(*model.Adjective).Meanings[q.number])
	case askDispatch:
		return u.dispatch(q.entity.(*model.Adjective), q.kind)
	case askRelationTest:
		return u.relationTest(q.entity.(*model.Relation))
	case askResponse:
		return u.ResponseText(q.entity.(*model.Response))
	case askParking:
		return u.parkingOf(q.entity.(*model.Response))
	case askTextConstant:
		return u.TextConstant(q.text)
	case askHidden:
		return u.Bool(u.hidesOwnName(q.text))
	case askOwnCode:
		return u.Bool(u.hasOwnCode())
	case askUnusedYourself:
		return u.Bool(u.isYourselfUnused())
	case askDefined:
		return u.Bool(u.Defined(q.text))
	}
	return u.Bool(u.counters[q.text] != nil)
}

// entitySort says which of a story's lists an entity is in.
type entitySort uint8

const (
	noEntity entitySort = iota
	anInstance
	aProperty
	anAdjective
	aGlobal
	aSharedVariable
	aRelation
	aVerb
	aTable
	aColumn
	aUseOption
	aPhrase
	aRule
	aRulebook
	anOutcome
	aResponse
	anActivity
	anAction
	entitySorts
)

// encode gives false if the request is about something that another story could not find.
func (u *Unit) encode(q request) (record flat.Writer, ok bool) {
	record.Int(int(q.question))
	record.Int(q.number)
	record.Text(q.text)
	ok = u.encodeEntity(&record, q.entity) && u.encodeKind(&record, q.kind)
	if record.Bool(q.bindings != nil); q.bindings != nil {
		for _, kind := range q.bindings {
			ok = ok && u.encodeKind(&record, kind)
		}
	}
	return record, ok
}

// decode gives false if the story has nothing that the request could be about.
func (u *Unit) decode(record *flat.Reader) (q request, ok bool) {
	q.question, q.number, q.text = question(record.Int()), record.Int(), record.Text()
	if q.entity, ok = u.decodeEntity(record); ok {
		q.kind, ok = u.decodeKind(record)
	}
	if ok && record.Bool() {
		q.bindings = &kinds.Bindings{}
		for index := 0; ok && index < len(q.bindings); index++ {
			q.bindings[index], ok = u.decodeKind(record)
		}
	}
	return q, ok
}

// identity tells one of the library's entities from all others of its sort, wherever it comes in their list.
func identity(entity model.Entity) flat.Hash {
	declared := entity.Declared()
	sum := flat.Hash(0).Text(declared.Name)
	if declared.Sentence != nil {
		sum = sum.Int(declared.Sentence.Index)
	}
	if response, ok := entity.(*model.Response); ok {
		sum = sum.Int(int(response.Letter)).And(identity(response.Rule))
	}
	return sum
}

func (u *Unit) encodeEntity(record *flat.Writer, entity model.Entity) bool {
	if entity == nil {
		record.Int(int(noEntity))
		return true
	}
	for sort := anInstance; sort < entitySorts; sort++ {
		if index := entity.Declared().Index; u.findEntity(sort, index, identity(entity)) == entity {
			record.Int(int(sort))
			record.Int(index)
			record.Hash(identity(entity))
			return true
		}
	}
	return false
}

func (u *Unit) decodeEntity(record *flat.Reader) (model.Entity, bool) {
	sort := entitySort(record.Int())
	if sort == noEntity {
		return nil, true
	}
	entity := u.findEntity(sort, record.Int(), record.Hash())
	return entity, entity != nil
}

func (u *Unit) findEntity(sort entitySort, index int, wanted flat.Hash) model.Entity {
	switch story := u.Story; sort {
	case anInstance:
		return findIn(story.Instances, index, wanted)
	case aProperty:
		return findIn(story.Properties, index, wanted)
	case anAdjective:
		return findIn(story.Adjectives, index, wanted)
	case aGlobal:
		return findIn(story.Variables, index, wanted)
	case aSharedVariable:
		for _, set := range story.VariableSets {
			if found := findIn(set.Variables, index, wanted); found != nil {
				return found
			}
		}
	case aRelation:
		return findIn(story.Relations, index, wanted)
	case aVerb:
		return findIn(story.Verbs, index, wanted)
	case aTable:
		return findIn(story.Tables, index, wanted)
	case aColumn:
		return findIn(story.Columns, index, wanted)
	case aUseOption:
		return findIn(story.UseOptions, index, wanted)
	case aPhrase:
		return findIn(story.Phrases, index, wanted)
	case aRule:
		return findIn(story.Rules, index, wanted)
	case aRulebook:
		return findIn(story.Rulebooks, index, wanted)
	case anOutcome:
		return findIn(story.Outcomes, index, wanted)
	case aResponse:
		return findIn(story.Responses, index, wanted)
	case anActivity:
		return findIn(story.Activities, index, wanted)
	case anAction:
		return findIn(story.Actions, index, wanted)
	}
	return nil
}

// findIn looks first where the entity used to be. A story's own may have pushed it further on.
func findIn[E model.Entity](list []E, index int, wanted flat.Hash) model.Entity {
	for _, entity := range list[min(index, len(list)):] {
		if identity(entity) == wanted {
			return entity
		}
	}
	return nil
}

func (u *Unit) encodeKind(record *flat.Writer, kind *kinds.Kind) bool {
	if record.Bool(kind != nil); kind == nil {
		return true
	}
	if record.Int(len(kind.Terms)); len(kind.Terms) == 0 {
		record.Text(kind.Name)
		return kind.Name != "" && u.kindNamed(kind.Name) == kind
	}
	record.Int(int(kind.Form))
	return !slices.ContainsFunc(kind.Terms, func(term *kinds.Kind) bool { return !u.encodeKind(record, term) })
}

func (u *Unit) decodeKind(record *flat.Reader) (*kinds.Kind, bool) {
	if !record.Bool() {
		return nil, true
	}
	terms := make([]*kinds.Kind, record.Int())
	if len(terms) == 0 {
		kind := u.kindNamed(record.Text())
		return kind, kind != nil
	}
	form := kinds.Form(record.Int())
	for index := range terms {
		var ok bool
		if terms[index], ok = u.decodeKind(record); !ok {
			return nil, false
		}
	}
	return u.Story.Kinds.Construct(form, terms...), true
}

func (u *Unit) kindNamed(name string) *kinds.Kind {
	for _, kind := range u.Story.Kinds.All {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}
