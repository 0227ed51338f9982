package inter

// NewSmallProgram is NewProgram for a few definitions. It sets no room aside for a whole library.
func NewSmallProgram(machine Machine) *Program {
	return &Program{Machine: machine, Release: 1, symbols: symbolTable{slots: make([]slot, 256)}}
}
