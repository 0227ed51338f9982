package world

import (
	"slices"

	"nib/kinds"
	"nib/leniencies"
	"nib/model"
	"nib/problems"
	"nib/world/spatial"
)

// deduceKinds settles the kind of each object from how it is used. That can
// call for assemblies, whose objects are then settled in their turn.
func (w *World) deduceKinds() {
	thing := w.Story.Known.Thing
	if thing == nil {
		return
	}
	for settled := 0; settled < len(w.Story.Instances); {
		batch := w.Story.Instances[settled:]
		settled = len(w.Story.Instances)
		for _, instance := range batch {
			if !instance.Kind.IsObject() {
				continue
			}
			if kind, sentence := w.space.DeduceKind(instance, w.recordOf(instance).kindSentence); kind != nil {
				w.in(sentence).setKind(instance, kind)
			}
			if expected := w.recordOf(instance).expected; expected != nil && instance.Kind == w.Kinds.Object {
				if expected != w.Kinds.Object {
					w.Text.Lenient(leniencies.NewObjectAsValue, instance.Words)
				}
				w.in(instance.Sentence).setKind(instance, expected)
			}
			if instance.Kind == w.Kinds.Object {
				w.in(instance.Sentence).setKind(instance, thing)
			}
		}
		w.assemble()
		w.run(relating)
	}
}

// listInstances enters objects, in the given order, under each kind that they belong to.
func (w *World) listInstances(instances []*model.Instance) {
	for _, kind := range w.Kinds.All {
		if kind.Form == kinds.Base && kind.IsObject() {
			w.Story.Facts(kind).Instances = nil
		}
	}
	w.Story.Objects = nil
	for _, instance := range instances {
		if !instance.Kind.IsObject() {
			continue
		}
		w.Story.Objects = append(w.Story.Objects, instance)
		instance.Number = len(w.Story.Objects)
		for kind := instance.Kind; kind.IsObject(); kind = kind.Parent {
			facts := w.Story.Facts(kind)
			facts.Instances = append(facts.Instances, instance)
		}
	}
}

// complete adds what the sentences imply but do not say, and writes the result into the story.
func (w *World) complete() {
	var subjects []subject
	for _, kind := range w.Kinds.All {
		if kind.Form == kinds.Base && (kind.IsObject() || w.takesNamedValues(kind)) {
			subjects = append(subjects, subject{kind: kind})
		}
	}
	for _, instance := range w.Story.Instances {
		subjects = append(subjects, subject{instance: instance})
	}
	for _, about := range subjects {
		w.settleAppearance(about)
		w.checkInferences(about)
	}
	if w.Story.Known.Room != nil {
		w.completeSpace()
	}
	for _, about := range subjects {
		switch {
		case about.instance != nil && about.domain().IsObject():
			w.nameObject(about.instance)
		case about.domain().IsObject():
			w.nameKind(about.kind)
		}
		if about.instance != nil {
			w.applyImplications(about.instance)
		}
	}
	for _, about := range subjects {
		w.publish(about)
	}
	for _, adjective := range w.Story.Adjectives {
		w.narrowMeanings(adjective)
	}
	w.checkDefaults()
	w.checkStorage()
}

// checkStorage refuses a story whose things have more properties than a story file could sensibly hold, since every
// thing needs room for its own. A text or a list takes several times the room of a number.
func (w *World) checkStorage() {
	const mostStored, heapWeight = 12_000_000, 6
	stored := 0
	for _, property := range w.Story.Properties {
		if property.Negated || property.Sentence == nil {
			continue
		}
		weight := 1
		if property.Kind.OnHeap() {
			weight = heapWeight
		}
		for _, kind := range property.OwnerKinds {
			stored += weight * len(w.Story.Facts(kind).Instances)
		}
		// The library alone cannot go far past the limit, since the number of things has one of its own.
		if stored > mostStored && !property.Sentence.InLibrary() {
			w.in(property.Sentence).fail(problems.TooManyPropertyValues, "With '%s', the properties of all the things would "+
				"be too many to store. Give it to a narrower kind.", property.Name)
			return
		}
	}
}

func (w *World) completeSpace() {
	for _, room := range w.Story.Facts(w.Story.Known.Room).Instances {
		if region := w.objectValue(room, model.MapRegion); region != nil && region.Kind.Within(w.Story.Known.Region) {
			w.space.Hold(model.Containment, region, room, w.inherited(subject{instance: room}, w.library[model.MapRegion]).sentence)
		}
	}
	order := w.space.Complete(spatial.Properties{
		Player: w.player,
		Opposite: func(direction *model.Instance) *model.Instance {
			// Old source could give any object, which leads nowhere.
			if opposite := w.objectValue(direction, model.Opposite); w.mappings[opposite] != nil {
				return opposite
			}
			return nil
		},
		Destination: func(door *model.Instance) *model.Instance { return w.objectValue(door, model.LeadsTo) },
	})
	w.listInstances(order)
	w.describePlayer()
	for _, object := range order {
		if w.isBorne(object) {
			w.makePortable(object)
		}
		if region := object.Place.Region; region != nil && object.Kind.Within(w.Story.Known.Room) {
			w.supply(subject{instance: object},
				model.PropertyValue{Property: w.library[model.MapRegion], Value: model.NamedValue(region, region.Kind, region.Words)})
		}
	}
	if variable := w.Story.Known.Player; variable != nil && w.player != nil {
		variable.Initial = model.NamedValue(w.player, w.player.Kind, w.player.Words)
	}
}

// isBorne reports whether a person carries or wears an object, or something that holds it. Parts break the chain.
func (w *World) isBorne(object *model.Instance) bool {
	for ; !object.Place.IsPart && object.Place.Holder != nil; object = object.Place.Holder {
		if holder := object.Place.Holder; holder.Kind.Within(w.Story.Known.Person) && !holder.Place.IsPart {
			return true
		}
	}
	return false
}

// makePortable overrules whatever is said of an object's kind, but not what is said of the object itself.
func (w *World) makePortable(object *model.Instance) {
	about := subject{instance: object}
	stored, sense := w.library[model.Portable].Stored()
	known := w.knowledgeOf(about)
	fixed, scenery := known.find(stored), known.find(w.library[model.Scenery])
	switch {
	case fixed != nil && fixed.Holds != sense:
		w.Text.Lenient(leniencies.FixedButCarried, fixed.sentence.Span)
	case fixed != nil:
	case scenery != nil && scenery.Holds:
		w.Text.Lenient(leniencies.FixedButCarried, scenery.sentence.Span)
	case !w.holds(about, w.library[model.Portable]) || w.holds(about, w.library[model.Scenery]):
		known.inferences = append(known.inferences, inference{model.PropertyValue{Property: stored, Holds: sense}, certain, nil})
	}
}

// objectValue gives the instance that one of the library's properties holds, or nil.
func (w *World) objectValue(owner *model.Instance, property model.Role) *model.Instance {
	found := w.inherited(subject{instance: owner}, w.library[property])
	if found == nil {
		return nil
	}
	value, _ := model.EntityOf[*model.Instance](found.Value)
	return value
}

// checkInferences reports properties that a subject may not have, and exceptions to "always".
func (w *World) checkInferences(about subject) {
	for _, drawn := range w.knowledgeOf(about).inferences {
		if drawn.sentence == nil {
			continue
		}
		a := w.in(drawn.sentence)
		if !w.permits(about, drawn.Property) {
			if a.reportForbidden(about, drawn.PropertyValue); a.failed {
				// Once is enough for each kind.
				w.Permit(drawn.Property, about.domain())
				continue
			}
			w.permit(drawn.Property, about)
		}
		broader := about.domain()
		if about.instance == nil {
			broader = broader.Parent
		}
		for ; broader != nil; broader = broader.Parent {
			general := w.kindRecords[broader].find(drawn.Property)
			if general != nil && general.certainty == certain && drawn.certainty == certain &&
				!w.agree(general.PropertyValue, drawn.PropertyValue) {
				a.conflict(problems.InstanceContradiction, general.sentence,
					"'%v' cannot be an exception to what is always true of the kind '%v'.", about, broader)
			}
		}
	}
}

func (w *World) publish(about subject) {
	facts := w.Story.Facts(about.domain())
	values, provides := &facts.Values, facts.Provides
	if instance := about.instance; instance != nil {
		values = &instance.Values
		instance.Provides = slices.DeleteFunc(instance.Provides, func(property *model.Property) bool {
			return w.permits(subject{kind: instance.Kind}, property)
		})
		provides = instance.Provides
	}
	// A translation into Inter may have changed which of a pair is stored.
	for index, property := range provides {
		provides[index], _ = property.Stored()
	}
	inferences := w.knowledgeOf(about).inferences
	*values = slices.Grow(*values, len(inferences))
	for _, drawn := range inferences {
		*values = append(*values, drawn.PropertyValue)
	}
}

// checkDefaults reports properties and variables whose kinds have no value for them to start with.
func (w *World) checkDefaults() {
	isEmpty := func(kind *kinds.Kind) bool {
		return kind != nil && w.Kinds.IsUndecided(kind)
	}
	for _, property := range w.Story.Properties {
		if isEmpty(property.Kind) && property.Sentence != nil && property.Relation == nil && w.hasOwner(property) {
			w.in(property.Sentence).fail(problems.PropertyUninitialisable,
				"There are no values of the kind '%v', so the property '%s' has none to start with.", property.Kind, property.Name)
		}
	}
	for _, variable := range w.Story.Variables {
		kind := variable.Kind
		if variable.Initial != nil || variable.Sentence == nil || variable.Sentence.InLibrary() ||
			w.initials[variable] != nil || kind == nil {
			continue
		}
		if isEmpty(kind) {
			w.in(variable.Sentence).fail(problems.EmptyDataType,
				"There are no values of the kind '%v', so '%s' has none to start with.", kind, variable.Name)
		} else if kind.IsObject() && kind != w.Kinds.Object && len(w.Story.Facts(kind).Instances) == 0 && !w.Text.Log.HasErrors() {
			w.in(variable.Sentence).fail(problems.EmptyKind2,
				"There is nothing of the kind '%v', so '%s' has no value to start with.", kind, variable.Name)
		}
	}
}

func (w *World) hasOwner(property *model.Property) bool {
	return len(property.Owners) > 0 || slices.ContainsFunc(property.OwnerKinds, func(kind *kinds.Kind) bool {
		return len(w.Story.Facts(kind).Instances) > 0
	})
}
