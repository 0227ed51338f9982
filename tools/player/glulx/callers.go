package glulx

// callers gives the address at which each function that is under way will go on, innermost first. It stops short if
// the stack is corrupt.
func (m *Machine) callers() []uint32 {
	addresses := []uint32{m.pc}
	for top := m.frame; top >= stubWords && int(top) <= len(m.stack); {
		top -= stubWords
		stub := m.stack[top:]
		// A string that calls a function leaves stubs of its own, above the one for the code that printed it.
		if kind := destination(stub[0]); kind < resumeCompressed || kind == resumeCode {
			addresses, top = append(addresses, stub[2]), min(top, stub[3]/4)
		}
	}
	return addresses
}
