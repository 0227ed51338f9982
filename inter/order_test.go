package inter

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAPackChangesNoOrder(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		someConstants := func() (constants []*Definition) {
			for range random.IntN(80) {
				name := make([]byte, 1+random.IntN(3))
				for index := range name {
					name[index] = "aAbB_"[random.IntN(5)]
				}
				constants = append(constants, Constant(string(name), nil).Described("", random.IntN(4) == 0))
			}
			return constants
		}
		constants := someConstants()
		listed := func(pack Pack) []*Definition {
			p := NewProgram(Glulx, false)
			p.UsePack(pack)
			for _, constant := range constants {
				if !p.Defined(constant.Name) {
					p.Keep(p.Define(constant).Text)
				}
			}
			p.Link()
			return p.Definitions
		}
		if !slices.Equal(listed(Pack{}), listed(new(Packer).Pack(someConstants()))) {
			t.Fatalf("with seed %d, the order depends on the pack", seed)
		}
	}
}
