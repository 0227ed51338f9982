package i6

import "nib/inter"

// ReadAlone parses all the definitions in some short sources, without linking them. Their conditions can see only each
// other's names, and those that are said to be defined elsewhere.
func ReadAlone(machine inter.Machine, elsewhere []string, sources ...*inter.Source) (definitions []*inter.Definition, faults []inter.Error) {
	p := &Program{Program: inter.NewSmallProgram(machine), replaced: map[string]string{}}
	for _, name := range elsewhere {
		p.Defer(name, nil)
	}
	for _, source := range sources {
		file := Skim(source)
		p.Load(file)
		for _, name := range file.Names() {
			if definition := p.Lookup(name); definition != nil {
				definitions = append(definitions, definition)
			}
		}
	}
	return definitions, p.Errors
}
