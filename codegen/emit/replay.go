package emit

import (
	"nib/flat"
	"nib/inter"
	"nib/sentences"
)

// The parts of the stored scripts.
const (
	// scriptsKeys finds a script by its key.
	scriptsKeys = iota
	// scriptsSteps has for each script its requests, its claims to names, its other definitions and its result.
	scriptsSteps
	// scriptsRequests has each request, and the fingerprint of its answer.
	scriptsRequests
	scriptsParts
)

// A replay does for a story what was done for the library when it was precompiled, in the same order, so that the
// program is the same as if every definition had been compiled afresh.
type replay struct {
	keys            flat.Index
	steps, requests flat.List
	// agreed is set for each request whose answer has been found to be the same.
	agreed []bool
	// reads reports whether the story reads one of the library's sentences as the scripts suppose.
	reads func(*sentences.Sentence) bool
}

// Replay makes the unit take what it can from the scripts of a Recording, whose pack the program must be using.
func (u *Unit) Replay(scripts flat.List, reads func(*sentences.Sentence) bool) {
	u.replay = &replay{keys: flat.Index(scripts.At(scriptsKeys)), steps: scripts.List(scriptsSteps), requests: scripts.List(scriptsRequests), reads: reads}
	u.replay.agreed = make([]bool, u.replay.requests.Len())
}

// Recall gives one of the library's definitions as it was precompiled, if that holds in this story, and otherwise
// makes it. The key must sum up its name and whatever make reads for itself.
func (u *Unit) Recall(sentence *sentences.Sentence, key flat.Hash, make func() *inter.Definition) *inter.Definition {
	if sentence != nil {
		key = key.Int(sentence.Index).Bool(u.showsWording)
	}
	switch {
	case IsOwn(sentence):
	case u.recording != nil:
		return u.recording.record(sentence, key, make)
	case u.replay != nil && (sentence == nil || u.replay.reads(sentence)):
		if definition := u.RecallCode(key); definition != nil {
			return definition
		}
	}
	return make()
}

// RecallCode gives one of the run-time's definitions as it was precompiled, or nil if that does not hold in this story.
func (u *Unit) RecallCode(key flat.Hash) *inter.Definition {
	if u.replay != nil {
		if script, found := u.replay.keys.Find(key); found {
			return u.follow(u.replay.steps.Record(script))
		}
	}
	return nil
}

// RecordCode parses one of the run-time's definitions, and adds it to the recording if there is one.
func (u *Unit) RecordCode(key flat.Hash, parse func() *inter.Definition) *inter.Definition {
	if u.recording == nil {
		return parse()
	}
	return u.recording.record(nil, key, parse)
}

// follow gives nil if the story departs from the script. It has then only asked what compiling will ask again.
func (u *Unit) follow(script flat.Reader) *inter.Definition {
	for range script.Int() {
		if number := script.Int(); !u.replay.agreed[number] && !u.agrees(number) {
			return nil
		}
	}
	claims := script
	for range claims.Int() {
		if _, given := claims.Int(), claims.Int(); !u.Unclaimed(given) {
			return nil
		}
	}
	for range script.Int() {
		u.ClaimAs(script.Int(), script.Int())
	}
	for range script.Int() {
		u.Program.Define(u.Take(script.Int()))
	}
	u.callings = max(u.callings, script.Int())
	u.Recalled++
	return u.Take(script.Int())
}

func (u *Unit) agrees(number int) bool {
	record := u.replay.requests.Record(number)
	asked, ok := u.decode(&record)
	ok = ok && u.answer(asked).Fingerprint() == record.Hash()
	u.replay.agreed[number] = ok && asked.question < askDefined
	return ok
}
