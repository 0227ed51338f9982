package typecheck

import (
	"maps"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

// An Environment is what words are read against. Its methods depend on no body and report nothing, so they give the
// same answers in every worker.
type Environment struct {
	Story   *model.Story
	Lexicon *readings.Lexicon

	text  *lexer.Text
	kinds *kinds.Table
	spare spares
}

// progress is the state of one body, or of one span that another stage has asked about.
type progress struct {
	// scope is that of the outermost call in progress, and depth counts the calls.
	scope *model.Scope
	depth int
	// work counts the readings tried for the outermost call.
	work int
	// The memo tables last while the names in scope stay the same.
	values       memo[reading]
	descriptions memo[described]
	conditions   memo[tested]
	// uses is a stack of the ways of reading phrases that are being tried.
	uses []readings.Use
	// blamed is the reason for the latest failure.
	blamed *Fault

	body    bodyState
	vetting vetting
	// latest is the last body that was begun.
	latest bodyKey
}

// forget drops the memo tables, because the names in scope have changed.
func (p *progress) forget() {
	p.values.forget()
	p.descriptions.forget()
	p.conditions.forget()
}

// findings is what outlasts a body.
type findings struct {
	bodies map[bodyKey]*model.Body
	// responseScopes has what is in scope where each response is said.
	responseScopes map[*model.Response]*model.Scope
	// lookups ask a named relation for an object's partner, and changed has the relations that "now" can alter.
	lookups []*model.Call
	changed []*model.Relation

	// unread has the scope of each text whose substitutions have yet to be read.
	unread map[*model.Text]*model.Scope
	// owed is what was accepted before the phrases were known, and still has texts to read.
	owed                 []*model.Text
	advising             []func()
	phrasesDone, checked bool
	traits               model.ByIndex[*model.Phrase, phraseTraits]
	interVariables       map[string]*model.Variable
	families             map[*readings.Crowd]*families
}

func newFindings() findings {
	return findings{
		bodies:         map[bodyKey]*model.Body{},
		responseScopes: map[*model.Response]*model.Scope{},
		unread:         map[*model.Text]*model.Scope{},

		interVariables: map[string]*model.Variable{},
		families:       map[*readings.Crowd]*families{},
	}
}

// merge takes over what a worker found.
func (f *findings) merge(worker *findings) {
	maps.Copy(f.bodies, worker.bodies)
	maps.Copy(f.responseScopes, worker.responseScopes)
	f.lookups, f.changed = append(f.lookups, worker.lookups...), append(f.changed, worker.changed...)
}
