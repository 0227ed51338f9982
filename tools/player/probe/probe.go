// Package probe lets a tool look in on a story as it runs, at addresses of its choosing. A story cannot tell.
//
// This package is internal to nib and is not offered as an API.
package probe

// A Stack gives the address of the next instruction in each routine that is under way, innermost first.
type Stack func() []uint32

// An Observer may return a remark for whoever is playing.
type Observer func(Stack) string

// A Probe is where to look in, and what to do there. The nil Probe looks nowhere.
type Probe struct {
	// Points are called before the instruction at their address is run, or the string at it is printed.
	Points map[uint32]Observer
	// Failure is called if the story crashes or passes a limit.
	Failure Observer
	// Tell is given each remark.
	Tell func(remark string)
}

// Watches reports whether an address is a point.
func (p *Probe) Watches(address uint32) bool {
	return p != nil && p.Points[address] != nil
}

// Reach is for a machine to call at a point.
func (p *Probe) Reach(address uint32, stack Stack) {
	p.observe(p.Points[address], stack)
}

// End is for a machine to call once it has stopped.
func (p *Probe) End(err error, stack Stack) {
	if p != nil && err != nil {
		p.observe(p.Failure, stack)
	}
}

func (p *Probe) observe(observer Observer, stack Stack) {
	if remark := observer(stack); remark != "" {
		p.Tell(remark)
	}
}
