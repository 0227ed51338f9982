package inform6

import (
	"strings"

	"nib/inter"
)

// A Speller lends this back end's knowledge of Inform 6 to another whose output will become Inform 6 in its turn.
type Speller struct {
	p *printer
}

// NewSpeller plans how a linked program fits its machine.
func NewSpeller(program *inter.Program) Speller {
	p := &printer{program: program, options: Options{StoryOnly: true}, printed: map[*inter.Definition]bool{}}
	p.planLimits()
	return Speller{p}
}

func (s Speller) spell(routine *inter.Definition, print func()) string {
	s.p.out, s.p.routine = s.p.out[:0], routine
	print()
	s.p.routine = nil
	return strings.TrimSpace(string(s.p.out))
}

// Name spells a global name so that it is short enough, and is taken for a keyword nowhere.
func (s Speller) Name(name string) string {
	if isKeyword(name) || isDirectiveKeyword(name) {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return s.spell(nil, func() { s.p.name(name) })
}

// Local spells the name of a local variable.
func (s Speller) Local(name string) string { return s.spell(nil, func() { s.p.local(name) }) }

// Label spells a label.
func (s Speller) Label(name string) string { return s.spell(nil, func() { s.p.label(name) }) }

// Datum spells a constant, in a form that can stand beside others.
func (s Speller) Datum(value *inter.Node) string { return s.spell(nil, func() { s.p.datum(value) }) }

// Value spells an expression of a routine.
func (s Speller) Value(routine *inter.Definition, value *inter.Node) string {
	return s.spell(routine, func() { s.p.value(value, loosest) })
}

// Statement spells a statement of a routine.
func (s Speller) Statement(routine *inter.Definition, statement *inter.Node) string {
	return s.spell(routine, func() { s.p.statement(statement) })
}

// Definition spells a definition.
func (s Speller) Definition(d *inter.Definition) string {
	return s.spell(nil, func() { s.p.definition(d) })
}

// CharacterTable gives the directive, if one is needed, that adds the story's characters to the Z-machine's.
func (s Speller) CharacterTable() string { return s.spell(nil, s.p.characterTable) }

// Settings gives the memory settings that Inform 6 needs.
func (s Speller) Settings() []inter.Setting { return s.p.settings() }

// IsAlias reports whether a constant has to be replaced by its value wherever it is used.
func (s Speller) IsAlias(constant *inter.Definition) bool { return s.p.isAlias(constant) }

// HasRoom reports whether the machine has a place for a global or a common property.
func (s Speller) HasRoom(d *inter.Definition) bool { return s.p.limits.HasRoom(d) }

// Lower gives the routines that do the work of one within the machine's limits, and the directive for any array that
// they need for themselves.
func (s Speller) Lower(routine *inter.Definition) (routines []*inter.Definition, directive string) {
	lowered := s.p.limits.Routine(&s.p.nodes, routine)
	if lowered == nil {
		lowered = []*inter.Definition{routine}
	}
	for _, each := range lowered {
		if each.Sort == inter.SortArray {
			directive = s.Definition(each)
		} else {
			routines = append(routines, s.p.withSimpleOperands(each))
		}
	}
	return routines, directive
}

// Storage gives the variables and arrays that lowered routines share.
func (s Speller) Storage() []*inter.Definition {
	return append([]*inter.Definition{inter.Global(scratchOperand, nil), inter.Global(scratchResult, nil)}, s.p.limits.Storage()...)
}
