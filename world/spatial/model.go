package spatial

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// Model collects the spatial assertions of one story.
type Model struct {
	story *model.Story
	known *model.Known
	// objects is indexed like Story.Instances, and grows on demand.
	objects     []*object
	connections []connection
	// discussed is the subject of each sentence that has one, in source order.
	discussed []mention
	// quiet is set when earlier problems may have left gaps that are not worth reporting.
	quiet bool
}

type mention struct {
	instance *model.Instance
	sentence *sentences.Sentence
}

// object is what has been said of where one object is.
type object struct {
	positions []position
	// contains, onMap and inRegion are the first sentences to use the object in those ways.
	contains, onMap, inRegion *sentences.Sentence
	// placed is the sentence that gave the object its holder or its region.
	placed *sentences.Sentence
	exits  []exit
	// start is where the object begins play if it turns out to be a backdrop, or nil.
	start *model.Instance
	// subregions is the regions directly in a region.
	subregions []*model.Instance
}

// position is one sentence's account of where an object is.
type position struct {
	// relation is NotBuiltin for a position given by where.
	relation model.Builtin
	where    model.Whereabouts
	// holder is, for "here", the subject of the sentence before.
	holder   *model.Instance
	sentence *sentences.Sentence
}

// Properties is what completion needs to know of the rest of the world.
type Properties struct {
	Player *model.Instance
	// Opposite gives the opposite of a direction, and Destination the room
	// that is through a one-sided door. Either may give nil.
	Opposite, Destination func(*model.Instance) *model.Instance
}

// New returns an empty model of a story's space.
func New(story *model.Story) *Model {
	return &Model{story: story, known: &story.Known}
}

func (m *Model) of(instance *model.Instance) *object {
	for len(m.objects) <= instance.Index {
		m.objects = append(m.objects, &object{})
	}
	return m.objects[instance.Index]
}

// CanAssert reports whether a relation is one that Hold accepts.
func CanAssert(relation model.Builtin) bool {
	switch relation {
	case model.Containment, model.Support, model.Incorporation, model.Carrying, model.Holding, model.Wearing,
		model.Possession, model.RoomContainment, model.RegionalContainment:
		return true
	}
	return false
}

// Hold records that one object holds another in the given way.
func (m *Model) Hold(relation model.Builtin, holder, held *model.Instance, sentence *sentences.Sentence) {
	facts := m.of(held)
	facts.positions = append(facts.positions, position{relation: relation, holder: holder, sentence: sentence})
	switch {
	case is(holder, m.known.Region):
		noteFirst(&facts.inRegion, sentence)
	case relation == model.Containment && !is(held, m.known.Backdrop):
		noteFirst(&m.of(holder).contains, sentence)
	}
}

// Start records that an object was described as in a place before it was known to be a backdrop, if it ever is.
// It then begins play there, wherever the player does.
func (m *Model) Start(holder, held *model.Instance) {
	m.of(held).start = holder
}

// Locate records that an object is here, everywhere or nowhere. Near is the subject of the sentence before, or nil.
func (m *Model) Locate(held *model.Instance, where model.Whereabouts, near *model.Instance, sentence *sentences.Sentence) {
	facts := m.of(held)
	facts.positions = append(facts.positions, position{where: where, holder: near, sentence: sentence})
}

// Discussed records the subject of a sentence, which may be the room that a later "here" means.
func (m *Model) Discussed(instance *model.Instance, sentence *sentences.Sentence) {
	if instance != nil {
		m.discussed = append(m.discussed, mention{instance, sentence})
	}
}

func noteFirst(slot **sentences.Sentence, sentence *sentences.Sentence) {
	if *slot == nil {
		*slot = sentence
	}
}

func is(instance *model.Instance, kind *kinds.Kind) bool {
	return kind != nil && instance.Kind.Within(kind)
}

// DeduceKind gives the kind that an object's place in the world requires, with
// the sentence that requires it, or nil. Declared is the sentence that gave it the kind that it has.
func (m *Model) DeduceKind(instance *model.Instance, declared *sentences.Sentence) (*kinds.Kind, *sentences.Sentence) {
	facts := m.of(instance)
	if instance.Kind == m.story.Kinds.Object {
		if facts.onMap != nil {
			return m.known.Room, facts.onMap
		}
		if facts.inRegion != nil {
			return m.known.Room, facts.inRegion
		}
	}
	switch {
	case facts.contains == nil || is(instance, m.known.Room) || is(instance, m.known.Container) || is(instance, m.known.Door):
	case m.known.Container.Within(instance.Kind):
		return m.known.Container, facts.contains
	case is(instance, m.known.Person):
		m.conflict(problems.PersonContaining, facts.contains, declared,
			"%s is a person, who can carry or wear things but not contain them.", name(instance))
	case is(instance, m.known.Supporter):
		m.conflict(problems.CantContainAndSupport, facts.contains, declared,
			"%s cannot have things both in it and on it. Make one of the two a part of it.", name(instance))
	default:
		m.conflict(problems.BothRoomAndSupporter, facts.contains, declared,
			"%s is of the kind '%v', which cannot contain things.", name(instance), instance.Kind)
	}
	return nil, nil
}

// Complete fills in the Place of every object and where play begins, and returns the objects in object order.
func (m *Model) Complete(properties Properties) []*model.Instance {
	m.quiet = m.story.Text.Log.HasErrors()
	m.keepRoomMentions()
	m.drawExits(properties)
	for _, instance := range m.story.Objects {
		m.position(instance)
	}
	m.breakLoops()
	m.buildMap(properties)
	order := m.arrange()
	m.findStart(properties.Player)
	return order
}

// name quotes an object for a problem message.
func name(instance *model.Instance) string {
	if instance.Name == "" {
		return "'" + instance.Kind.String() + "'"
	}
	return "'" + instance.Name + "'"
}

// conflict reports a problem with a sentence, citing another that has a part in it. Either may be nil.
func (m *Model) conflict(code problems.Code, sentence, other *sentences.Sentence, format string, args ...any) {
	if m.quiet {
		return
	}
	var span lexer.Span
	if sentence != nil {
		span = sentence.Span
	}
	report := m.story.Text.Report(code, span, format, args...)
	if other != nil && other != sentence && !other.InLibrary() {
		report.Note(other.Span, "The other sentence is '%v'.", other.Span)
	}
}
