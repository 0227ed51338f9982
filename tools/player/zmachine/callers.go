package zmachine

import "slices"

// callers gives the address at which each routine that is under way will go on, innermost first.
func (m *Machine) callers() []uint32 {
	addresses := []uint32{uint32(m.pc)}
	for _, called := range slices.Backward(m.frames) {
		addresses = append(addresses, uint32(called.returnPC))
	}
	return addresses
}

// look lets the probe see the machine, if it watches an address.
func (m *Machine) look(address int) {
	if m.probe.Watches(uint32(address)) {
		m.probe.Reach(uint32(address), m.callers)
	}
}
