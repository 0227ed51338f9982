package i6

import (
	"iter"
	"sync/atomic"

	"nib/inter"
)

// A forecast is a routine that was parsed before any program asked for it. How a routine parses can depend on which
// names are defined, so the forecast holds only for a program that agrees with its assumptions.
type forecast struct {
	definition  *inter.Definition
	machine     inter.Machine
	assumptions []assumption
}

type assumption struct {
	name    string
	defined bool
}

// ParseAhead parses the routines of some library files, one at each step, so that a program that loads the files finds
// the work done. It can run in another goroutine than that program's, and at the same time.
func ParseAhead(machine inter.Machine, debug bool, files []*File) iter.Seq[string] {
	return func(yield func(string) bool) {
		program := NewProgram(machine, debug)
		for _, file := range files {
			for index, found := range file.directives {
				if found.keyword != "[" || file.forecasts[index].Load() != nil {
					continue
				}
				file.forecasts[index].CompareAndSwap(nil, program.forecastOf(file, found))
				if !yield(found.name) {
					return
				}
			}
		}
	}
}

// forecastOf gives nil if the routine is faulty, or depends on more than which names are defined.
func (p *Program) forecastOf(file *File, routine directive) *forecast {
	p.Errors = nil
	p.forecasting = &forecast{machine: p.Machine}
	reader := loader{Program: p, file: file}
	definition := reader.parse(routine, "")
	if p.forecasting == nil || len(p.Errors) > 0 {
		return nil
	}
	p.forecasting.definition = definition
	return p.forecasting
}

// takeForecast gives the routine that was parsed ahead, if there is one that suits this program. Linking writes on a
// tree, so each can be taken only once.
func (p *Program) takeForecast(slot *atomic.Pointer[forecast]) *inter.Definition {
	taken := slot.Swap(&forecast{})
	if taken == nil || taken.machine != p.Machine {
		return nil
	}
	for _, assumed := range taken.assumptions {
		if p.Defined(assumed.name) != assumed.defined {
			return nil
		}
	}
	return taken.definition
}

// assume is how the parser asks whether a name is defined. A forecast goes by the guess, unless the name is built in.
func (p *Program) assume(name string, guess bool) bool {
	if p.forecasting == nil {
		return p.Defined(name)
	}
	defined := guess || p.IsBuiltIn(name)
	p.forecasting.assumptions = append(p.forecasting.assumptions, assumption{name, defined})
	return defined
}

// consult is how the parser reaches the definitions themselves, which no forecast can foresee.
func (p *Program) consult() *inter.Program {
	p.forecasting = nil
	return p.Program
}
