package data

import (
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

// The most bytes that a relation's bitmap may take. A larger one would be mostly empty, so it is hashed.
const (
	zBitmapBytes     = 4096
	glulxBitmapBytes = 1 << 17
)

func isSymmetric(relation *model.Relation) bool {
	return relation.Form == model.SymmetricOneToOne || relation.Form == model.SymmetricVarious || relation.Form == model.Equivalence
}

func hasInstances(kind *kinds.Kind) bool { return kind.IsObject() || kind.IsEnumerated() }

func (g *Generator) relation(name string, relation *model.Relation) *inter.Definition {
	own := emit.IsOwn(relation.Sentence)
	left, right := g.termKind(relation.Left), g.termKind(relation.Right)
	listed := hasInstances(left) && hasInstances(right)
	var handler string
	var stored, extra *inter.Node
	switch form := relation.Form; {
	case form == model.Implicit || form == model.Conditional:
		handler = "RelationByRule"
		stored, extra = g.RelationRoutines(relation)
	case relation.Storage != nil:
		handler, stored = "RelationByProperty", g.Entity(relation.Storage)
	case listed && form == model.Equivalence:
		handler, stored = "RelationByGroups", g.words(name+"__groups", inter.TableArray, own, g.groups(relation)...)
	case listed && (form == model.VariousToVarious || form == model.SymmetricVarious) && g.fitsBitmap(relation):
		handler, stored = "RelationByBitmap", g.Define(g.bitmap(name+"__bits", relation).Described("", own))
	default:
		handler = "RelationByHash"
		var pairs []*inter.Node
		for _, pair := range relation.Pairs {
			pairs = append(pairs, g.Constant(pair.Left, left), g.Constant(pair.Right, right))
		}
		if len(pairs) > 0 {
			extra = g.words(name+"__pairs", inter.TableArray, own, pairs...)
		}
	}
	printed := strings.ToLower(relation.Name)
	if handler != "RelationByHash" {
		printed += " relation"
	}
	sentence := printed
	if relation.Sentence != nil {
		sentence = g.Story.Text.Spaced(relation.Sentence.Span)
	}
	block := g.block(name, own, []*inter.Node{g.Name(handler), g.relationForm(relation), g.Text(printed),
		stored, g.searchableDomain(left), g.searchableDomain(right), extra, g.Text(sentence)})
	return inter.Array(name, inter.WordArray, g.Kind(g.Story.Kinds.Construct(kinds.Relation, left, right)), block)
}

func (g *Generator) termKind(kind *kinds.Kind) *kinds.Kind {
	if kind == nil {
		return g.Story.Kinds.Value
	}
	return kind
}

// searchableDomain is Domain for the kinds whose values ascend, and otherwise nil.
func (g *Generator) searchableDomain(kind *kinds.Kind) *inter.Node {
	if hasInstances(kind) || kind == g.Story.Kinds.TruthState {
		return g.initialDomain(kind)
	}
	return nil
}

func (g *Generator) relationForm(relation *model.Relation) *inter.Node {
	form := g.Number(0)
	add := func(flag string, applies bool) {
		if applies {
			form = g.Binary(inter.OpPlus, form, g.Name(flag))
		}
	}
	oneToOne := relation.Form == model.OneToOne || relation.Form == model.SymmetricOneToOne
	add("RELS_X_UNIQUE", oneToOne || relation.Form == model.OneToVarious)
	add("RELS_Y_UNIQUE", oneToOne || relation.Form == model.VariousToOne)
	add("RELS_SYMMETRIC", isSymmetric(relation))
	add("RELS_EQUIVALENCE", relation.Form == model.Equivalence)
	add("RELS_STORED_RIGHT", relation.Storage != nil && relation.StoredOnRight)
	add("RELS_ROUTE_FAST", relation.FastRoutes)
	return form
}

// positions gives the place of each instance in the domain of its kind.
func (g *Generator) positions(kind *kinds.Kind) map[*model.Instance]int {
	positions := map[*model.Instance]int{}
	for index, instance := range g.inMemoryOrder(g.instancesOf(kind)) {
		positions[instance] = index
	}
	return positions
}

// eachPair visits the places in their domains of the terms of each initial pair.
func (g *Generator) eachPair(relation *model.Relation, visit func(left, right int)) {
	if len(relation.Pairs) == 0 {
		return
	}
	lefts, rights := g.positions(relation.Left), g.positions(relation.Right)
	for _, pair := range relation.Pairs {
		leftInstance, _ := model.EntityOf[*model.Instance](pair.Left)
		rightInstance, _ := model.EntityOf[*model.Instance](pair.Right)
		left, leftFits := lefts[leftInstance]
		right, rightFits := rights[rightInstance]
		if leftFits && rightFits {
			visit(left, right)
		} else {
			g.Story.Text.Report(problems.BadRelation, pair.Left.Span(), "%s and %s are not of the kinds that the %s relation relates.",
				pair.Left.Span(), pair.Right.Span(), relation.Name)
		}
	}
}

// groups numbers each group after its first member.
func (g *Generator) groups(relation *model.Relation) []*inter.Node {
	leaders := make([]int, len(g.instancesOf(relation.Left)))
	for index := range leaders {
		leaders[index] = index
	}
	leaderOf := func(member int) int {
		for leaders[member] != member {
			leaders[member] = leaders[leaders[member]]
			member = leaders[member]
		}
		return member
	}
	g.eachPair(relation, func(left, right int) {
		left, right = leaderOf(left), leaderOf(right)
		leaders[max(left, right)] = min(left, right)
	})
	numbers := make([]*inter.Node, len(leaders))
	for index := range numbers {
		numbers[index] = g.Number(leaderOf(index) + 1)
	}
	return numbers
}

func (g *Generator) bitmapShape(relation *model.Relation) (rows, rowBytes int) {
	return len(g.instancesOf(relation.Left)), (len(g.instancesOf(relation.Right)) + 7) / 8
}

func (g *Generator) fitsBitmap(relation *model.Relation) bool {
	rows, rowBytes := g.bitmapShape(relation)
	if g.Machine == inter.ZMachine {
		return rows*rowBytes <= zBitmapBytes
	}
	return rows*rowBytes <= glulxBitmapBytes
}

func (g *Generator) bitmap(name string, relation *model.Relation) *inter.Definition {
	rows, rowBytes := g.bitmapShape(relation)
	if len(relation.Pairs) == 0 {
		return inter.BlankArray(name, inter.ByteArray, g.Number(rows*rowBytes))
	}
	bits := make([]int, rows*rowBytes)
	g.eachPair(relation, func(left, right int) {
		bits[left*rowBytes+right/8] |= 1 << (right % 8)
		if isSymmetric(relation) && relation.Left == relation.Right {
			bits[right*rowBytes+left/8] |= 1 << (left % 8)
		}
	})
	entries := make([]*inter.Node, len(bits))
	for index, value := range bits {
		if value != 0 {
			entries[index] = g.Number(value)
		}
	}
	return inter.Array(name, inter.ByteArray, entries...)
}

// storyRelations lists the relations that the RELATIONS command shows.
func (g *Generator) storyRelations() *inter.Definition {
	var relations []*inter.Node
	for _, relation := range g.Story.Relations {
		if emit.IsOwn(relation.Sentence) && relation.Form != model.Implicit && relation.Form != model.Conditional {
			relations = append(relations, g.Entity(relation))
		}
	}
	return inter.Array("StoryRelations", inter.TableArray, relations...)
}
