package emit

import (
	"slices"
	"strconv"

	"nib/inter"
	"nib/inter/i6"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// Routine is a routine under construction.
type Routine struct {
	*Unit
	name    string
	comment string
	own     bool
	stream  i6.Stream
	// place is the words being compiled, if places are being noted.
	place lexer.Span

	parameters, locals []string
	places             map[*model.Local]*inter.Node
	byWording          map[string]*inter.Node
	bound              map[*model.Bound]binding
	// temporaries counts those in use, of the allocated that have been made.
	temporaries, allocated int
	// frame is shared with the routine's helpers, which run inside it.
	frame    *frame
	ownFrame frame
	// counters are the routine's own labels and cells.
	counters map[string]*counter

	// result is the kind that the routine decides on, or nil.
	result *kinds.Kind
	// resultPlace is the parameter that receives a result which is kept on the heap.
	resultPlace *inter.Node
	// rule is the rule whose body this is, or nil.
	rule *model.Rule
	// keepsYourself is set in a routine that gathers a list to be printed, which includes even an unused "yourself".
	keepsYourself bool
	// futureAction makes action patterns test the action being parsed.
	futureAction bool

	// A helper is called from outer with arguments, and hands back the
	// exported locals that it sets.
	outer     *Routine
	arguments []*inter.Node
	exported  []*model.Local
	// A routine that parks runs apart from the body that it was written in, and
	// loads that body's locals from an array.
	parks  bool
	parked []*model.Local
	// lent is the descriptions with parked locals among the arguments being compiled.
	lent []parking
}

// binding is where a proposition's variable is, and what is known of it.
type binding struct {
	place *inter.Node
	// proven is a kind that the value certainly has, so it is not nothing.
	proven *kinds.Kind
}

type frame struct {
	slots []*kinds.Kind
}

// NewRoutine starts a routine, whose name the caller has made or been given.
func (u *Unit) NewRoutine(name string) *Routine {
	r := u.spareRoutines.New()
	r.Unit, r.name, r.stream, r.frame = u, name, u.NewStream(), &r.ownFrame
	return r
}

// Describe sets the comment printed above the routine, and says whether it is the story's own.
func (r *Routine) Describe(comment string, own bool) *Routine {
	r.comment = comment
	r.own = own
	return r
}

// Parameter adds the next parameter.
func (r *Routine) Parameter(name string) *inter.Node {
	name = r.unusedLocal(name)
	r.parameters = append(r.parameters, name)
	return r.Name(name)
}

// NewLocal adds a local variable.
func (r *Routine) NewLocal(name string) *inter.Node {
	name = r.unusedLocal(name)
	r.locals = append(r.locals, name)
	return r.Name(name)
}

func (r *Routine) hasLocal(name string) bool {
	return slices.Contains(r.locals, name) || slices.Contains(r.parameters, name)
}

// unusedLocal avoids the names in the story's own Inform 6, whose globals a local would hide from its templates.
func (r *Routine) unusedLocal(base string) string {
	name := base
	for number := 2; r.hasLocal(name) || r.hidesOwnName(name); number++ {
		name = base + "_" + strconv.Itoa(number)
	}
	return name
}

// namedLocal gives the local with exactly this name, adding it if need be.
func (r *Routine) namedLocal(name string) *inter.Node {
	if r.hasLocal(name) {
		return r.Name(name)
	}
	r.locals = append(r.locals, name)
	return r.Name(name)
}

// Bind says where a local of the source text is kept.
func (r *Routine) Bind(local *model.Local, place *inter.Node) {
	if r.places == nil {
		r.places = map[*model.Local]*inter.Node{}
	}
	r.places[local] = place
}

// localName starts with "v_", so that an author's "score" cannot hide the run-time's.
func (r *Routine) localName(local *model.Local) string {
	switch {
	case local == r.chosenTable:
		return "ct_0"
	case local == r.chosenRow:
		return "ct_1"
	case local.Name.Empty():
		return "v_it"
	}
	name, _ := appendWording(append(make([]byte, 0, wordingLimit), "v_"...), r.Story.Text.String(local.Name), wordingLimit)
	return r.Strings.From(name)
}

// local gives the place from which to read a local.
func (r *Routine) local(local *model.Local) *inter.Node {
	if place := r.places[local]; place != nil {
		return place
	}
	switch {
	case r.outer != nil:
		r.Bind(local, r.pass(r.localName(local), r.outer.local(local)))
	case r.parks:
		r.parked = append(r.parked, local)
		r.Bind(local, r.NewLocal(r.localName(local)))
	default:
		r.declare(local)
	}
	return r.places[local]
}

// target gives the place in which to store a local.
func (r *Routine) target(local *model.Local) *inter.Node {
	if r.outer != nil && local.Kind.OnHeap() && r.places[local] == nil {
		r.Bind(local, r.pass(r.localName(local), r.outer.target(local)))
	}
	if r.outer != nil && !local.Kind.OnHeap() && !slices.Contains(r.exported, local) {
		r.exported = append(r.exported, local)
	}
	if r.places[local] == nil {
		r.declare(local)
	}
	return r.places[local]
}

// declare finds room for a local. Those with one wording share a variable,
// unless one is inside the scope of another.
func (r *Routine) declare(local *model.Local) {
	if local.Kind.OnHeap() {
		r.Bind(local, r.slot(local.Kind))
		return
	}
	name := r.localName(local)
	if local.Shadows {
		r.Bind(local, r.NewLocal(name))
		return
	}
	wording := name + r.Story.Text.FoldedString(local.Name)
	if r.byWording[wording] == nil {
		if r.byWording == nil {
			r.byWording = map[string]*inter.Node{}
		}
		r.byWording[wording] = r.NewLocal(name)
	}
	r.Bind(local, r.byWording[wording])
}

// temporary gives a variable that is free again once the current statement ends.
func (r *Routine) temporary() *inter.Node {
	r.temporaries++
	name := "temp" + strconv.Itoa(r.temporaries)
	for r.hidesOwnName(name) {
		name += "_"
	}
	if r.temporaries > r.allocated {
		r.allocated++
		r.locals = append(r.locals, name)
	}
	return r.Name(name)
}

// once lets a value be used several times but evaluated once. The step, if it
// is not nil, must run first.
func (r *Routine) once(value *inter.Node) (step, reusable *inter.Node) {
	if value.IsLeaf() {
		return nil, value
	}
	reusable = r.temporary()
	return r.Store(reusable, value), reusable
}

// after gives value, evaluated after the steps that are not nil.
func (r *Routine) after(value *inter.Node, steps ...*inter.Node) *inter.Node {
	sequence := make([]*inter.Node, 0, 8)
	for _, step := range steps {
		if step != nil {
			sequence = append(sequence, step)
		}
	}
	return r.Sequence(append(sequence, value)...)
}

// slot gives a new handle in the routine's frame.
func (r *Routine) slot(kind *kinds.Kind) *inter.Node {
	offset := 2 * r.WordSize() * len(r.frame.slots)
	r.frame.slots = append(r.frame.slots, kind)
	if offset == 0 {
		return r.Name("I7SFRAME")
	}
	return r.Binary(inter.OpPlus, r.Name("I7SFRAME"), r.Number(offset))
}

// Code adds a snippet of Inform 6, which need not be a whole construct.
func (r *Routine) Code(snippet string, trees ...*inter.Node) { r.stream.Code(snippet, trees...) }

// Add adds a statement, or a value to be evaluated for its effect.
func (r *Routine) Add(statement *inter.Node) { r.stream.Statement(statement) }

// Finish gives the definition. If the routine needs a frame, that is a wrapper
// which releases the frame however the body returns.
func (r *Routine) Finish() *inter.Definition {
	return r.finishWith(nil)
}

func (r *Routine) finishWith(prologue *inter.Node) *inter.Definition {
	body := r.stream.Statements()
	if prologue != nil {
		body = r.Block(prologue, body)
	}
	r.defineCounters(r.counters)
	definition := inter.Routine(r.name, append(slices.Clone(r.parameters), r.locals...), body)
	definition.Parameters = len(r.parameters)
	definition.Described(r.comment, r.own)
	if r.outer != nil || len(r.frame.slots) == 0 {
		return definition
	}
	definition.Name = r.Derived(r.name, "body")
	layout := make([]*inter.Node, len(r.frame.slots))
	for index, kind := range r.frame.slots {
		layout[index] = r.Data.Kind(kind)
	}
	arguments := make([]*inter.Node, len(r.parameters))
	for index, parameter := range r.parameters {
		arguments[index] = r.Name(parameter)
	}
	wrapper := inter.Routine(r.name, r.parameters, r.Block(
		r.Call("FrameOpen", r.Define(inter.Array(r.Derived(r.name, "frame"), inter.TableArray, layout...).Described("", r.own))),
		r.Return(r.Call("FrameClose", r.CallValue(r.Define(definition), arguments...))),
	))
	wrapper.Parameters = len(r.parameters)
	return wrapper.Described(r.comment, r.own)
}

// helper starts a routine that is called from one place in r.
func (r *Routine) helper(purpose string) *Routine {
	helper := r.NewRoutine(r.Derived(r.root().name, purpose)).Describe("", r.own)
	helper.outer = r
	helper.frame = r.frame
	helper.futureAction = r.futureAction
	return helper
}

func (r *Routine) root() *Routine {
	for r.outer != nil {
		r = r.outer
	}
	return r
}

// pass gives a helper a value that its caller works out.
func (r *Routine) pass(name string, argument *inter.Node) *inter.Node {
	r.arguments = append(r.arguments, argument)
	return r.Parameter(name)
}

// leave returns from a helper, with its exported locals.
func (r *Routine) leave(value *inter.Node) {
	for index, local := range r.exported {
		r.Add(r.Store(r.Lookup(r.Name("Callings"), r.Number(index)), r.places[local]))
	}
	r.Add(r.Return(value))
}

// call finishes a helper and gives the call of it. The leading arguments are
// for the parameters that were added before any value was passed.
func (r *Routine) call(leading ...*inter.Node) *inter.Node {
	r.Define(r.Finish())
	return r.callAgain(leading...)
}

func (r *Routine) callAgain(leading ...*inter.Node) *inter.Node {
	call := r.Call(r.name, append(leading, r.arguments...)...)
	if len(r.exported) == 0 {
		return call
	}
	r.callings = max(r.callings, len(r.exported))
	result := r.outer.temporary()
	steps := []*inter.Node{r.Store(result, call)}
	for index, local := range r.exported {
		steps = append(steps, r.Store(r.outer.target(local), r.Lookup(r.Name("Callings"), r.Number(index))))
	}
	return r.after(result, steps...)
}

// Lookup is array-->index. It hides the program's method of the same name.
func (r *Routine) Lookup(array, index *inter.Node) *inter.Node { return r.Builder.Lookup(array, index) }

// unpark gives the statements that load a routine's parked locals.
func (r *Routine) unpark(array string) *inter.Node {
	if len(r.parked) == 0 {
		return nil
	}
	loads := make([]*inter.Node, len(r.parked))
	for index, local := range r.parked {
		loads[index] = r.Store(r.places[local], r.Lookup(r.Name(array), r.Number(index)))
	}
	return r.Block(loads...)
}

// park gives the steps that save some of r's locals in an array.
func (r *Routine) park(array string, locals []*model.Local) []*inter.Node {
	steps := make([]*inter.Node, len(locals))
	for index, local := range locals {
		steps[index] = r.Store(r.Lookup(r.Name(array), r.Number(index)), r.local(local))
	}
	return steps
}

// finishParking finishes a routine whose parked locals must outlast other
// texts being printed, and so have an array of their own.
func (r *Routine) finishParking() (array string) {
	if len(r.parked) > 0 {
		array = r.Derived(r.name, "locals")
		r.Define(inter.BlankArray(array, inter.WordArray, r.Number(len(r.parked)+1)).Described("", r.own))
	}
	r.Define(r.finishWith(r.unpark(array)))
	return array
}
