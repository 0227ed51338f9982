package data

import (
	"maps"
	"slices"
	"strconv"

	"nib/codegen/emit"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// What the source's own properties may take, leaving enough for the run-time and for inclusions.
const (
	zAttributes           = 36
	glulxAttributes       = 44
	zCommonProperties     = 28
	glulxCommonProperties = 180
)

// storage is where objects keep a property.
type storage struct {
	name        *inter.Node
	isAttribute bool
}

// A givenValue is what the source says of one property of an instance or, if that is nil, of a kind.
type givenValue struct {
	instance *model.Instance
	kind     *kinds.Kind
	*model.PropertyValue
}

// Storage gives the Inform 6 property or attribute in which objects keep a property, or nil if no object has it.
func (g *Generator) Storage(property *model.Property) (*inter.Node, bool) {
	stored, _ := property.Stored()
	return g.storage.Get(stored).name, g.storage.Get(stored).isAttribute
}

// identifier gives the Inform 6 name of a stored property, if the source gives it one.
func identifier(property *model.Property) string {
	if property.Identifier == "" && property.Negation != nil {
		return property.Negation.Identifier
	}
	return property.Identifier
}

// owners gives the kinds and instances that may have a stored property.
func owners(property *model.Property) ([]*kinds.Kind, []*model.Instance) {
	if other := property.Negation; other != nil && len(property.OwnerKinds)+len(property.Owners) == 0 {
		return other.OwnerKinds, other.Owners
	}
	return property.OwnerKinds, property.Owners
}

func belongsToObjects(property *model.Property) bool {
	ownerKinds, instances := owners(property)
	return slices.ContainsFunc(ownerKinds, (*kinds.Kind).IsObject) ||
		slices.ContainsFunc(instances, func(instance *model.Instance) bool { return instance.Kind.IsObject() })
}

func (g *Generator) declareProperties() {
	attributes, common := glulxAttributes, glulxCommonProperties
	if g.Machine == inter.ZMachine {
		attributes, common = zAttributes, zCommonProperties
	}
	for _, translated := range []bool{true, false} {
		for _, property := range g.Story.Properties {
			name := identifier(property)
			if property.Negated || (name != "") != translated || !translated && !belongsToObjects(property) {
				continue
			}
			if !translated {
				name = g.NewName("P", property.Name)
			}
			definition := inter.Property(name).Described("", emit.IsOwn(property.Sentence))
			if property.EitherOr && (translated || attributes > 0) {
				definition.Sort = inter.SortAttribute
				attributes--
			} else {
				definition.Individual = !translated && common <= 0
				common--
			}
			g.storage.Set(property, storage{g.Name(name), definition.Sort == inter.SortAttribute})
			g.Defer(name, func() *inter.Definition {
				g.fillShared(name)
				return definition
			})
		}
	}
}

// fillShared fills in every property that is stored under a name: "lit" and "lighted" are both light.
func (g *Generator) fillShared(name string) {
	for _, property := range g.sharing(name) {
		g.fill(property)
	}
}

func (g *Generator) sharing(name string) []*model.Property {
	if g.byStorage == nil {
		g.byStorage = map[string][]*model.Property{}
		for _, property := range g.Story.Properties {
			if stored := g.storage.Get(property).name; stored != nil {
				g.byStorage[stored.Text] = append(g.byStorage[stored.Text], property)
			}
		}
	}
	return g.byStorage[name]
}

// fillTranslatedProperties deals with the properties that the story's own Inform 6 declares.
func (g *Generator) fillTranslatedProperties() {
	for _, property := range g.Story.Properties {
		place := g.storage.Get(property)
		if place.name == nil {
			continue
		}
		if precedence, _ := g.PrecedenceOf(place.name.Text); precedence > inter.Generated {
			if declared := g.Lookup(place.name.Text); declared != nil && declared.Sort == inter.SortProperty {
				g.storage.Set(property, storage{name: place.name})
			}
			g.fill(property)
		}
	}
}

// givenValues lists what the source says about a property: kinds first, then instances.
func (g *Generator) givenValues(property *model.Property) []givenValue {
	if g.given == nil {
		g.given = &model.ByIndex[*model.Property, []givenValue]{}
		gather := func(instance *model.Instance, kind *kinds.Kind, values []model.PropertyValue) {
			for index := range values {
				value := &values[index]
				g.given.Set(value.Property, append(g.given.Get(value.Property), givenValue{instance, kind, value}))
			}
		}
		for _, kind := range g.Story.Kinds.All {
			if kind.Form == kinds.Base {
				gather(nil, kind, g.Story.Facts(kind).Values)
			}
		}
		for _, instance := range g.Story.Instances {
			gather(instance, nil, instance.Values)
		}
	}
	return g.given.Get(property)
}

// A valuation says what one property starts as, for any owner.
type valuation struct {
	property *model.Property
	ofKinds  map[*kinds.Kind]model.PropertyValue
	// ofInstances is in order of creation, and has each instance once.
	ofInstances []givenValue
}

func (g *Generator) valuationOf(property *model.Property) valuation {
	all := g.givenValues(property)
	v := valuation{property: property, ofKinds: map[*kinds.Kind]model.PropertyValue{}}
	for ; len(all) > 0 && all[0].instance == nil; all = all[1:] {
		v.ofKinds[all[0].kind] = *all[0].PropertyValue
	}
	all = slices.Clone(all)
	imply := func(instance *model.Instance, value model.Expression) {
		all = append(all, givenValue{instance, nil, &model.PropertyValue{Property: property, Value: value}})
	}
	if relation := property.Relation; relation != nil && relation.Storage == property {
		for _, pair := range relation.Pairs {
			if left, found := model.EntityOf[*model.Instance](pair.Left); found &&
				(!relation.StoredOnRight || isSymmetric(relation)) {
				imply(left, pair.Right)
			}
			if right, found := model.EntityOf[*model.Instance](pair.Right); found &&
				(relation.StoredOnRight || isSymmetric(relation)) {
				imply(right, pair.Left)
			}
		}
	}
	if property.Role == model.MapRegion {
		for _, room := range g.instancesOf(g.Story.Known.Room) {
			if region := room.Place.Region; region != nil {
				imply(room, model.NamedValue(region, region.Kind, region.Words))
			}
		}
	}
	// The last that is said of an instance stands.
	slices.SortStableFunc(all, func(a, b givenValue) int { return a.instance.Index - b.instance.Index })
	v.ofInstances = all[:0]
	for index, given := range all {
		if index+1 == len(all) || all[index+1].instance != given.instance {
			v.ofInstances = append(v.ofInstances, given)
		}
	}
	return v
}

func (v valuation) ofKind(kind *kinds.Kind) model.PropertyValue {
	for ; kind != nil; kind = kind.Parent {
		if value, found := v.ofKinds[kind]; found {
			return value
		}
	}
	return model.PropertyValue{Property: v.property}
}

func (v valuation) of(instance *model.Instance) model.PropertyValue {
	if at, found := slices.BinarySearchFunc(v.ofInstances, instance.Index, func(given givenValue, index int) int {
		return given.instance.Index - index
	}); found {
		return *v.ofInstances[at].PropertyValue
	}
	return v.ofKind(instance.Kind)
}

// contents gives the word that holds a property's first value.
func (g *Generator) contents(value model.PropertyValue, owner, place string, own bool) *inter.Node {
	property := value.Property
	switch {
	case property.EitherOr:
		return g.Bool(value.Holds)
	case value.Value == nil && property.Relation != nil && !property.Kind.OnHeap():
		return g.Number(0)
	}
	return g.initial(value.Value, property.Kind, owner, place, own)
}

// fill puts a property on the classes and objects that have it. A heap value is never inherited: each object needs a
// handle of its own.
func (g *Generator) fill(property *model.Property) {
	place, v := g.storage.Get(property), g.valuationOf(property)
	g.Reach(place.name)
	put := func(owner *inter.Definition, value model.PropertyValue) {
		switch {
		case owner == nil:
		case place.isAttribute:
			setAttribute(owner, place.name, value.Holds)
		case !owner.Object.Has(place.name.Text):
			contents := g.contents(value, owner.Name, place.name.Text, owner.Story)
			owner.Object.Add(place.name.Text, g.Builder.List(contents))
			g.Reach(contents)
		}
	}
	ownerKinds, instances := owners(property)
	onHeap := property.Kind.OnHeap()
	concerned := slices.AppendSeq(slices.Clone(ownerKinds), maps.Keys(v.ofKinds))
	slices.SortFunc(concerned, func(a, b *kinds.Kind) int { return a.Index - b.Index })
	for _, kind := range slices.Compact(concerned) {
		value, given := v.ofKinds[kind]
		switch owns := slices.Contains(ownerKinds, kind); {
		case !kind.IsObject():
		case onHeap && owns:
			for _, instance := range g.instancesOf(kind) {
				put(g.objects.Get(instance), v.of(instance))
			}
		case onHeap:
		case place.isAttribute:
			if given && value.Holds != v.ofKind(kind.Parent).Holds {
				put(g.classes[kind], value)
			}
		case given || owns:
			put(g.classes[kind], v.ofKind(kind))
		}
	}
	for _, given := range v.ofInstances {
		if !place.isAttribute || given.Holds != v.ofKind(given.instance.Kind).Holds {
			put(g.objects.Get(given.instance), *given.PropertyValue)
		}
	}
	for _, instance := range instances {
		if !place.isAttribute {
			put(g.objects.Get(instance), v.of(instance))
		}
	}
}

// propertyRecord makes the value that stands for a property.
func (g *Generator) propertyRecord(name string, property *model.Property) *inter.Definition {
	place, own := g.storage.Get(property), emit.IsOwn(property.Sentence)
	form, stored, permitted := "VALUE_PROPERTY", g.Name("NULL"), g.Number(0)
	if place.name != nil {
		stored = place.name
	}
	if place.isAttribute {
		form, permitted = "ATTRIBUTE_PROPERTY", g.permission(name, property)
	} else if property.EitherOr {
		form = "FLAG_PROPERTY"
	}
	entries := []*inter.Node{g.Name(form), stored, g.Kind(property.Kind), g.Text(property.Name), permitted}
	v := g.valuationOf(property)
	for index, kind := range enumeratedOwners(property) {
		if shared := g.definingColumn(kind, property); shared != nil {
			entries = append(entries, g.Kind(kind), shared)
			continue
		}
		column := name + "__" + strconv.Itoa(index+1)
		cells := []*inter.Node{g.Number(0), g.Number(0), g.Number(0)} // the heading of a table column
		for _, instance := range g.instancesOf(kind) {
			cells = append(cells, g.contents(v.of(instance), column, strconv.Itoa(instance.Number), own))
		}
		entries = append(entries, g.Kind(kind), g.words(column, inter.WordArray, own, cells...))
	}
	return inter.Array(name, inter.WordArray, append(entries, g.Number(0))...)
}

// enumeratedOwners gives the enumerations of which any value has a property.
func enumeratedOwners(property *model.Property) []*kinds.Kind {
	var found []*kinds.Kind
	add := func(kind *kinds.Kind) {
		if kind.IsEnumerated() && !slices.Contains(found, kind) {
			found = append(found, kind)
		}
	}
	ownerKinds, instances := owners(property)
	for _, kind := range ownerKinds {
		add(kind)
	}
	for _, instance := range instances {
		add(instance.Kind)
	}
	return found
}

// permission gives the routine that says which objects may have an attribute, or 0 if all may.
func (g *Generator) permission(record string, property *model.Property) *inter.Node {
	// Properties that share an attribute stand in for each other, so that a room can be made "lit".
	var ownerKinds []*kinds.Kind
	var instances []*model.Instance
	for _, sharer := range g.sharing(g.storage.Get(property).name.Text) {
		moreKinds, moreInstances := owners(sharer)
		ownerKinds, instances = append(ownerKinds, moreKinds...), append(instances, moreInstances...)
	}
	if slices.Contains(ownerKinds, g.Story.Kinds.Object) {
		return g.Number(0)
	}
	owner := g.Name("owner")
	var steps []*inter.Node
	for _, kind := range ownerKinds {
		if kind.IsObject() {
			steps = append(steps, g.Code("if (owner ofclass $1) rtrue;", g.Class(kind)))
		}
	}
	for _, instance := range instances {
		if instance.Kind.IsObject() {
			steps = append(steps, g.If(g.Equal(owner, g.Entity(instance)), g.Return(g.Bool(true))))
		}
	}
	body := g.Block(append(steps, g.Return(g.Bool(false)))...)
	return g.Define(inter.Routine(record+"__permitted", []string{"owner"}, body).Described("", emit.IsOwn(property.Sentence)))
}
