package inter

import "testing"

func TestLateTablesSeeEverythingReached(t *testing.T) {
	p := NewProgram(Glulx, false)
	var generated []*Node
	routine := func(name string, body *Node) {
		p.Defer(name, func() *Definition {
			generated = append(generated, p.Name(name))
			return Routine(name, nil, body)
		})
	}
	routine("Main", p.Block(p.Call("first"), p.Name("Table")))
	routine("First", nil)
	routine("Second", nil)
	routine("Unused", p.Call("Absent"))
	p.DeferLate("Table", func() *Definition {
		return Array("", TableArray, append(generated[:len(generated):len(generated)], p.Name("Second"))...)
	})
	p.Link()
	if entries := p.Lookup("Table").Entries; len(entries) != 4 || p.Reached("Unused") || p.Errors != nil {
		t.Errorf("the table has %d entries; errors: %v", len(entries), p.Errors)
	}
}
