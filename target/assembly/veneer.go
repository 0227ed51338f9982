package assembly

import (
	_ "embed"

	"nib/inter"
	"nib/inter/i6"
)

//go:embed veneer.i6
var commonVeneer string

// helpers names the routines behind the commonest operations on objects.
type helpers struct {
	read, address, length    Name
	write, ofClass, provides Name
}

func (s *Story) findHelpers() {
	find := func(name string) Name {
		found, _ := s.Find(name)
		return found
	}
	s.helpers = helpers{find("RV__Pr"), find("RA__Pr"), find("RL__Pr"), find("WV__Pr"), find("OC__Cl"), find("OP__Pr")}
}

// CallForProperty does OpPropertyValue, OpPropertyArray or OpPropertyLength by way of the veneer.
func (a *Assembler) CallForProperty(op inter.Op, object, property, to Operand) {
	helper := a.helpers.read
	switch op {
	case inter.OpPropertyArray:
		helper = a.helpers.address
	case inter.OpPropertyLength:
		helper = a.helpers.length
	}
	a.Call(a.Use(helper), to, object, property)
}

func readVeneer(program *inter.Program, own string) []*inter.Definition {
	var elsewhere []string
	if program.Reached("action") {
		elsewhere = append(elsewhere, "action")
	}
	definitions, faults := i6.ReadAlone(program.Machine, elsewhere,
		&inter.Source{Name: "veneer.i6", Text: commonVeneer, Library: true}, &inter.Source{Name: "veneer.i6", Text: own, Library: true})
	program.Errors = append(program.Errors, faults...)
	return definitions
}

// assembleVeneer assembles the veneer's routines that are used, and those that they use, and then its arrays.
func (s *Story) assembleVeneer() {
	for _, sort := range [...]inter.Sort{inter.SortRoutine, inter.SortArray} {
		for more := true; more; {
			more = false
			for index, definition := range s.definitions[s.firstVeneer:] {
				if definition.Sort == sort && s.used[index] && !s.assembled[index] {
					s.assembled[index], more = true, true
					s.serial.definition(Name(s.firstVeneer + index))
				}
			}
		}
		s.keep(s.serial.Cut(), sort)
	}
}
