package emit

import (
	"slices"
	"strings"

	"nib/flat"
	"nib/inter"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// A Recording writes a script for each of the library's definitions as it is compiled, for Replay to follow.
type Recording struct {
	Packer inter.Packer

	unit  *Unit
	watch Watch
	// given has the names that were declared before linking began, which any definition may use without asking.
	given    map[string]bool
	current  *script
	keys     []flat.Hash
	scripts  []flat.Writer
	requests flat.Numbering
}

// A Watch is told which words the definitions depend on.
type Watch interface {
	Include(sentence *sentences.Sentence)
	Depends(sentence *sentences.Sentence, words lexer.Span)
}

type script struct {
	sentence *sentences.Sentence
	requests []int
	// claims has each name that was wanted, followed by the one that was given.
	claims      []string
	definitions []*inter.Definition
	// supplied has the names that were claimed, or given in answers.
	supplied []string
	// spoilt is set if the definition did something that a script cannot repeat.
	spoilt bool
}

// Record starts a recording. Everything must have been declared, and nothing linked.
func (u *Unit) Record(watch Watch) *Recording {
	u.recording = &Recording{unit: u, watch: watch, given: map[string]bool{}}
	for name := range u.DeclaredNames() {
		u.recording.given[strings.ToLower(name)] = true
	}
	u.Data = recordedData{u.Data, u}
	u.Rulebooks = recordedRulebooks{u.Rulebooks, u}
	return u.recording
}

// Scripts gives what has been recorded, in a form that can be stored.
func (r *Recording) Scripts() flat.List {
	var parts [scriptsParts]string
	parts[scriptsKeys] = string(flat.IndexOf(r.keys))
	parts[scriptsSteps] = string(flat.ListOf(r.scripts))
	parts[scriptsRequests] = string(flat.ListOf(r.requests.Items))
	return flat.ListOf(parts[:])
}

func (r *Recording) record(sentence *sentences.Sentence, key flat.Hash, make func() *inter.Definition) *inter.Definition {
	outer, u := r.current, r.unit
	made, callings := &script{sentence: sentence}, u.callings
	if r.current, u.callings = made, 0; sentence != nil {
		r.watch.Include(sentence)
	}
	result := make()
	if result != nil && r.isRepeatable(made, result) {
		r.keys, r.scripts = append(r.keys, key), append(r.scripts, r.encode(made, result))
	}
	r.current, u.callings = outer, max(callings, u.callings)
	return result
}

// isRepeatable refuses a definition that has a name from somewhere other than a request, which would go unpromised.
func (r *Recording) isRepeatable(made *script, result *inter.Definition) bool {
	isUnpromised := func(name string) bool {
		return made.sentence != nil && name != result.Name && !slices.Contains(made.supplied, name) && !r.given[strings.ToLower(name)] &&
			!strings.HasPrefix(name, "##") && !r.unit.IsBuiltIn(name)
	}
	return !made.spoilt && !slices.ContainsFunc(append(made.definitions, result), func(definition *inter.Definition) bool {
		return !inter.CanPack(definition) || slices.ContainsFunc(definition.Uses(), isUnpromised)
	})
}

func (r *Recording) encode(made *script, result *inter.Definition) (record flat.Writer) {
	record.Ints(made.requests)
	record.Int(len(made.claims) / 2)
	for _, name := range made.claims {
		record.Int(r.Packer.Names.Of(name))
	}
	slices.SortFunc(made.definitions, func(a, b *inter.Definition) int { return strings.Compare(a.Name, b.Name) })
	record.Int(len(made.definitions))
	for _, definition := range made.definitions {
		record.Int(r.Packer.Add(definition))
	}
	record.Int(r.unit.callings)
	record.Int(r.Packer.Add(result))
	return record
}

// listening reports whether a script is being written, and is not in the middle of a request.
func (u *Unit) listening() bool { return u.recording != nil && u.recording.current != nil }

// ask answers a request, and adds it to the script.
func (u *Unit) ask(q request) *inter.Node {
	r := u.recording
	made := r.current
	r.current = nil
	answer := u.answer(q)
	r.current = made
	record, ok := u.encode(q)
	record.Hash(answer.Fingerprint())
	if number := r.requests.Of(string(record)); !slices.Contains(made.requests, number) {
		made.requests = append(made.requests, number)
	}
	made.spoilt = made.spoilt || !ok
	made.supplied = append(made.supplied, inter.Constant("", answer).Uses()...)
	return answer
}

// note adds a request to the script, if one is being written, for a caller that works the answer out for itself.
func (u *Unit) note(q request) {
	if u.listening() {
		u.ask(q)
	}
}

// spoil gives up the script, if one is being written.
func (u *Unit) spoil() {
	if u.listening() {
		u.recording.current.spoilt = true
	}
}

// dependOn notes words that stand outside the definition being compiled, but were read for it.
func (u *Unit) dependOn(words lexer.Span) {
	if u.listening() && u.recording.current.sentence != nil {
		u.recording.watch.Depends(u.recording.current.sentence, words)
	}
}

// Assumed is told that the parser has asked whether a name is defined.
func (u *Unit) Assumed(name string) { u.note(request{question: askDefined, text: name}) }

// Consulted is told that the parser has looked into a definition.
func (u *Unit) Consulted() { u.spoil() }

// Claim is the program's, as a script sees it.
func (u *Unit) Claim(name string) string {
	given := u.Program.Claim(name)
	if u.listening() {
		made := u.recording.current
		// A name that another definition took first depends on the order in which they were reached.
		made.spoilt = made.spoilt || given != name && !slices.Contains(made.claims, name)
		made.claims, made.supplied = append(made.claims, name, given), append(made.supplied, given)
	}
	return given
}

// Define is the program's, as a script sees it.
func (u *Unit) Define(definition *inter.Definition) *inter.Node {
	if u.listening() {
		u.recording.current.definitions = append(u.recording.current.definitions, definition)
	}
	return u.Program.Define(definition)
}

// Defer is the program's. A script cannot hold a generator.
func (u *Unit) Defer(name string, generate func() *inter.Definition) bool {
	u.spoil()
	return u.Program.Defer(name, generate)
}

// Promise is like Defer.
func (u *Unit) Promise(name string, generate inter.NamedFunc) *inter.Node {
	u.spoil()
	return u.Program.Promise(name, generate)
}

// recordedData and recordedRulebooks note the requests that are made of the other generators.
type recordedData struct {
	Data
	unit *Unit
}

func (d recordedData) Storage(property *model.Property) (*inter.Node, bool) {
	d.unit.note(request{question: askStorage, entity: property})
	return d.Data.Storage(property)
}

func (d recordedData) Kind(kind *kinds.Kind) *inter.Node {
	d.unit.note(request{question: askKind, kind: kind})
	return d.Data.Kind(kind)
}

func (d recordedData) WeakKind(kind *kinds.Kind) *inter.Node {
	d.unit.note(request{question: askWeakKind, kind: kind})
	return d.Data.WeakKind(kind)
}

func (d recordedData) Class(kind *kinds.Kind) *inter.Node {
	d.unit.note(request{question: askClass, kind: kind})
	return d.Data.Class(kind)
}

func (d recordedData) Default(kind *kinds.Kind) *inter.Node {
	d.unit.note(request{question: askDefault, kind: kind})
	return d.Data.Default(kind)
}

func (d recordedData) Domain(kind *kinds.Kind) *inter.Node {
	d.unit.note(request{question: askDomain, kind: kind})
	return d.Data.Domain(kind)
}

func (d recordedData) KindRoutine(kind *kinds.Kind, routine KindRoutine) *inter.Node {
	d.unit.note(request{question: askKindRoutine, kind: kind, number: int(routine)})
	return d.Data.KindRoutine(kind, routine)
}

type recordedRulebooks struct {
	Rulebooks
	unit *Unit
}

func (b recordedRulebooks) Entity(entity model.Entity) *inter.Node {
	b.unit.note(request{question: askEntity, entity: entity})
	return b.Rulebooks.Entity(entity)
}
