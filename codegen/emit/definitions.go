package emit

import (
	"nib/flat"
	"nib/inter"
	"nib/kinds"
	"nib/model"
	"nib/sentences"
)

// routineKey identifies something generated once. Only the fields that its
// purpose needs are set.
type routineKey struct {
	purpose purpose
	entity  model.Entity
	meaning *model.Meaning
	kind    *kinds.Kind
	// bindings is the Key of the kinds given to kind variables.
	bindings string
}

type purpose uint8

const (
	bodyOf purpose = iota
	valueOf
	testOf
	changeOf
)

// shared gives the name of the definition that a key identifies, and promises it the first time.
func (u *Unit) shared(key routineKey, prefix, wording string, generate func(name string) *inter.Definition) *inter.Node {
	if name, found := u.routines[key]; found {
		return name
	}
	name := u.Lazy(prefix, wording, generate)
	u.routines[key] = name
	return name
}

func phraseKey(purpose purpose, phrase *model.Phrase, bindings *kinds.Bindings) routineKey {
	return routineKey{purpose: purpose, entity: phrase, bindings: bindings.Key()}
}

// SentenceOf gives the sentence that a generated routine was made from, or nil. It is slow, and only for problems.
func (u *Unit) SentenceOf(routine string) *sentences.Sentence {
	for key, name := range u.routines {
		if name.Text == routine && key.entity != nil {
			return key.entity.Declared().Sentence
		}
	}
	for _, rule := range u.Story.Rules {
		if name := u.rules.Get(rule); name != nil && name.Text == routine {
			return rule.Sentence
		}
	}
	for _, phrase := range u.Story.Phrases {
		if name := u.phrases.Get(phrase); name != nil && name.Text == routine {
			return phrase.Sentence
		}
	}
	return nil
}

func phraseWording(phrase *model.Phrase, bindings *kinds.Bindings) string {
	wording := phrase.Name
	for _, opening := range []string{"to ", "decide ", "which ", "what "} {
		if len(wording) > len(opening) && inter.SameName(wording[:len(opening)], opening) {
			wording = wording[len(opening):]
		}
	}
	if bindings != nil {
		for _, kind := range bindings {
			if kind != nil {
				wording += " " + kind.String()
			}
		}
	}
	return wording
}

// Phrase gives the routine of a phrase, for the given kind variables.
func (u *Unit) Phrase(phrase *model.Phrase, bindings *kinds.Bindings) *inter.Node {
	u.note(request{question: askPhrase, entity: phrase, bindings: bindings})
	key := phraseKey(bodyOf, phrase, bindings)
	if key.bindings != "" {
		if u.routines[key] == nil {
			u.routines[key] = u.promisePhrase(phrase, bindings)
		}
		return u.routines[key]
	}
	if name := u.phrases.Get(phrase); name != nil {
		return name
	}
	return u.phrases.Set(phrase, u.promisePhrase(phrase, bindings))
}

func (u *Unit) promisePhrase(phrase *model.Phrase, bindings *kinds.Bindings) *inter.Node {
	return u.OnceChecked(IsOwn(phrase.Sentence), u.Lazy("To", phraseWording(phrase, bindings), func(name string) *inter.Definition {
		return u.Recall(phrase.Sentence, flat.Hash(0).Text(name), func() *inter.Definition {
			routine := u.NewRoutine(name).Describe(phrase.Name, IsOwn(phrase.Sentence))
			routine.phrase(phrase, bindings)
			return routine.Finish()
		})
	}))
}

func (r *Routine) phrase(phrase *model.Phrase, bindings *kinds.Bindings) {
	if phrase.Sort == model.ValuePhrase {
		r.result = r.Story.Kinds.Substitute(phrase.Result, bindings)
	}
	if r.result.OnHeap() {
		r.resultPlace = r.Parameter("result")
	}
	if !phrase.Template.Empty() {
		r.inlinePhrase(phrase, bindings)
		return
	}
	body := r.Checker.PhraseBody(phrase, bindings)
	if body == nil {
		return
	}
	for _, local := range body.Parameters {
		if local != nil {
			r.receive(local)
		}
	}
	if len(phrase.Options) > 0 {
		r.Parameter("phrase_options")
		r.Bind(r.phraseOptions, r.Name("phrase_options"))
	}
	r.body(body)
}

// receive adds a parameter, taking a copy of a heap value so that the caller's cannot change.
func (r *Routine) receive(local *model.Local) {
	parameter := r.Parameter(r.localName(local))
	r.Bind(local, parameter)
	if local.Kind.OnHeap() {
		r.Add(r.Store(parameter, r.Call("BlkValueCopy", r.slot(local.Kind), parameter)))
	}
}

// body compiles a definition, and what happens if it decides nothing.
func (r *Routine) body(body *model.Body) {
	if sentence := body.Scope.Sentence; sentence != nil {
		r.at(sentence.Span)
	}
	if body.Holds != nil {
		r.returnTruth(r.Test(body.Holds))
		return
	}
	r.statements(body.Statements)
	switch {
	case r.result.OnHeap():
		r.Code("return BlkValueReset($1);", r.resultPlace)
	case r.result != nil:
		r.Add(r.Return(r.Data.Default(r.result)))
	default:
		r.Code("rfalse;")
	}
}

func (r *Routine) returnTruth(condition *inter.Node) {
	r.Code("if ($1) rtrue; rfalse;", condition)
}

// inlinePhrase makes a routine of a template, so that it can be a value.
func (r *Routine) inlinePhrase(phrase *model.Phrase, bindings *kinds.Bindings) {
	invocation := &model.Invocation{Phrase: phrase, Bindings: bindings, Result: r.result}
	for _, token := range phrase.Tokens {
		typed := model.Typed{Of: r.Story.Kinds.Substitute(token.Kind, bindings), At: token.Name}
		var value model.Expression = &model.KindName{Typed: typed}
		if token.Sort != model.KindToken {
			local := &model.Local{Name: token.Name, Kind: typed.Of}
			r.receive(local)
			value = &model.LocalValue{Typed: typed, Local: local}
		}
		invocation.Arguments = append(invocation.Arguments, model.Argument{Value: value, Wanted: typed.Of})
	}
	switch phrase.Sort {
	case model.ValuePhrase:
		r.Add(r.Return(r.returned(&compiled{model.Typed{Of: r.result}, r.invokeValue(invocation)})))
	case model.ConditionPhrase:
		r.returnTruth(r.invokeValue(invocation))
	default:
		r.invokeStatement(invocation, &site{})
	}
}

// phraseValue gives a named phrase as a value. The kind, if known, binds a generic one's variables.
func (u *Unit) phraseValue(phrase *model.Phrase, kind *kinds.Kind) *inter.Node {
	table := u.Story.Kinds
	var terms []*kinds.Kind
	for _, token := range phrase.Tokens {
		terms = append(terms, token.Kind)
	}
	declared := table.Construct(kinds.Phrase, append(terms, phrase.Result)...)
	var bindings *kinds.Bindings
	if phrase.Generic {
		bindings = &kinds.Bindings{}
		table.Infer(kind, declared, bindings)
	}
	name := u.Story.Text.FoldedString(u.Story.Text.StripThe(phrase.ConstantName))
	return u.shared(phraseKey(valueOf, phrase, bindings), "Phrase", name, func(array string) *inter.Definition {
		id := u.Data.Kind(table.Substitute(declared, bindings))
		definition := inter.Array(array, inter.WordArray, id, u.Phrase(phrase, bindings), u.Text(name))
		return definition.Described("", IsOwn(phrase.Sentence))
	})
}

// ConditionRoutine makes a routine, with no parameters, that tests a proposition.
func (u *Unit) ConditionRoutine(name string, proposition model.Proposition) *inter.Node {
	routine := u.NewRoutine(name)
	routine.returnTruth(routine.Test(proposition))
	return u.Define(routine.Finish())
}
