package inform6

import (
	"sync"
	"sync/atomic"

	"nib/inter"
	"nib/slab"
	"nib/target/lowering"
)

// Drafts prints a Glulx program's routines and arrays while it is still being linked. It is an inter.Onlooker.
//
// What a name means is not known by then, so a draft supposes that each is printed as it was written. The names are
// checked once linking ends, and List prints afresh whatever has no good draft. The output is the same either way.
type Drafts struct {
	isCoreBusy func() bool
	batches    chan []*inter.Definition
	start      sync.Once
	running    sync.WaitGroup
	// Only the goroutine that links uses closed. The others tell the drafter to stop, and not even to check.
	closed            bool
	linked, forgotten atomic.Bool

	printer *printer
	names   slab.Of[*inter.Node]
	// drafts has a block for each batch.
	drafts [][]draft
}

type draft struct {
	of   *inter.Definition
	text []byte
	// names has the global names that were supposed to be plain.
	names []*inter.Node
}

// suppositions are those of the definition that is being drafted.
type suppositions struct {
	names []*inter.Node
	// failed is set if it cannot be printed without asking the program.
	failed bool
}

const draftsInBlock = 256

// NewDrafts prepares to look on at a program that is about to be linked. It waits for as long as isCoreBusy reports
// that there are better things to do. Forget must be called in the end.
func NewDrafts(program *inter.Program, isCoreBusy func() bool) *Drafts {
	const mostWaiting = 64
	p := &printer{program: program, limits: limits{lowering.NewPlan(program)}, supposed: &suppositions{}}
	return &Drafts{isCoreBusy: isCoreBusy, batches: make(chan []*inter.Definition, mostWaiting), printer: p}
}

// Offer takes some definitions, unless the drafter cannot get on with them.
func (d *Drafts) Offer(definitions []*inter.Definition) bool {
	if d.isCoreBusy() || len(d.batches) == cap(d.batches) {
		return false
	}
	d.batches <- definitions
	d.start.Do(func() { d.running.Go(d.work) })
	return true
}

// Linked has the drafts checked. What is still waiting is left to List, which uses every core.
func (d *Drafts) Linked() {
	if d.linked.Store(true); !d.closed {
		d.closed = true
		close(d.batches)
	}
}

// Forget stops the drafter, and drops its work. It does nothing to nil.
func (d *Drafts) Forget() {
	if d != nil {
		d.forgotten.Store(true)
		d.Linked()
		d.running.Wait()
		d.drafts = nil
	}
}

func (d *Drafts) work() {
	defer func() {
		// List will meet the same panic, and can report it.
		if recover() != nil {
			d.drafts = nil
		}
	}()
	slab.ReserveStack()
	for batch := range d.batches {
		for _, definition := range batch {
			if !d.linked.Load() {
				d.add(d.draft(definition))
			}
		}
	}
	for _, block := range d.drafts {
		for index := 0; index < len(block) && !d.forgotten.Load(); index++ {
			if !d.printer.arePlain(block[index].names) {
				block[index].of = nil
			}
		}
	}
}

func (d *Drafts) add(made draft) {
	if len(d.drafts) == 0 || len(d.drafts[len(d.drafts)-1]) == draftsInBlock {
		d.drafts = append(d.drafts, make([]draft, 0, draftsInBlock))
	}
	last := &d.drafts[len(d.drafts)-1]
	*last = append(*last, made)
}

func (d *Drafts) draft(definition *inter.Definition) draft {
	if definition.HasAssembly() || definition.Sort == inter.SortArray && len(definition.Entries) == 0 {
		return draft{}
	}
	p := d.printer
	*p.supposed = suppositions{names: p.supposed.names[:0]}
	if cap(p.out) < blockMargin {
		p.out = make([]byte, 0, blockSize)
	}
	p.definition(definition)
	text := p.out
	if p.out = p.out[len(text):]; p.supposed.failed {
		return draft{}
	}
	return draft{of: definition, text: text, names: d.names.List(p.supposed.names...)}
}

// of gives the good draft of a definition, or nil. The drafter must have stopped.
func (d *Drafts) of(definition *inter.Definition) []byte {
	if number := definition.Offered(); d != nil && number >= 0 && number/draftsInBlock < len(d.drafts) {
		if block, at := d.drafts[number/draftsInBlock], number%draftsInBlock; at < len(block) && block[at].of == definition {
			return block[at].text
		}
	}
	return nil
}

// suppose prints a global name in a draft.
func (p *printer) suppose(node *inter.Node) {
	name := node.Text
	if node.Op != inter.OpName || name[0] >= 'a' && p.isKeywordHere(name) {
		p.supposed.failed = true
	}
	p.supposed.names = append(p.supposed.names, node)
	p.name(name)
}

// arePlain reports whether reference would print some names as suppose did.
func (p *printer) arePlain(names []*inter.Node) bool {
	for _, node := range names {
		switch definition := p.program.Referent(node); {
		case definition == nil:
			if node.IsName("DEBUG") {
				return false
			}
		case definition.Name != node.Text, definition.Sort == inter.SortConstant && p.isAlias(definition):
			return false
		}
	}
	return true
}
