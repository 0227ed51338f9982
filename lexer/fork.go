package lexer

import (
	"errors"
	"maps"
	"slices"
	"sync/atomic"
)

// ErrFrozen is what a fork panics with when it is asked to change what it shares. The work is then for the Text itself.
var ErrFrozen = errors.New("a fork of the text cannot do that")

// sharing is what a Text has in common with its forks.
type sharing struct {
	// The store has room for what all of them add, and taken is how much has been handed out, in stretches.
	store
	taken atomic.Int32
	whole *Text
	// await returns once the forks are out of use.
	await func()
	// ownIndex is set once the whole Text has a copy of the dictionary.
	ownIndex bool
}

// stretch is how many words a Text that is shared takes room for at a time.
const stretch = 1024

// Fork gives some Texts that other goroutines can use, until Rejoin. A fork can lex substitutions and splice words, but
// has no new Words or buffers. It logs its problems apart.
//
// The Text itself can still be used, and can add words that the forks never see. Before any other change it calls
// await, which must return only when the forks are out of use, and may be called again.
func (t *Text) Fork(count int, await func()) []*Text {
	t.grow(t.ownWords()/substitutionShare + (count+1)*stretch)
	room := t.room()
	// Revisions may have left words there.
	clear(t.words[t.Len():room])
	t.shared = &sharing{store: t.part(room, room), whole: t, await: await}
	t.shared.taken.Store(t.Len())
	t.store = t.part(len(t.words), len(t.words))
	forks := make([]*Text, count)
	for index := range forks {
		fork := *t
		fork.Faulty, fork.Log = nil, t.Log.Fork()
		fork.patterns, fork.pieces = maps.Clone(t.patterns), map[int32][]Piece{}
		forks[index] = &fork
	}
	return forks
}

// Spellings gives a Text from which another goroutine can have the spellings of the Words so far, and nothing else.
func (t *Text) Spellings() *Text { return &Text{entries: t.entries} }

// Rejoin waits for any forks, and keeps the words that they added.
func (t *Text) Rejoin() {
	if t.shared == nil {
		return
	}
	t.mustBeAlone()
	shared := t.shared
	end := min(int(shared.taken.Load()), len(shared.words))
	t.store, t.shared = shared.part(end, shared.room()), nil
	t.endRun()
}

// makeRoom sees to it that a Text that is shared can add some words where no other does.
func (t *Text) makeRoom(words int) {
	const ends = 3
	if t.shared == nil || cap(t.words)-len(t.words) >= words+ends {
		return
	}
	size := max(stretch, words+ends+1)
	end := int(t.shared.taken.Add(int32(size)))
	if end > len(t.shared.words) {
		t.Rejoin()
		return
	}
	// The stretch begins with a NoWord of its own.
	t.store = t.shared.part(end-size+1, end)
}

func (t *Text) isFork() bool { return t.shared != nil && t.shared.whole != t }

// mustBeWhole comes before a change that only the Text itself can make.
func (t *Text) mustBeWhole() {
	if t.isFork() {
		panic(ErrFrozen)
	}
}

// ownIndex comes before a change to the dictionary.
func (t *Text) ownIndex() {
	if t.mustBeWhole(); t.shared != nil && !t.shared.ownIndex {
		t.index.slots, t.shared.ownIndex = slices.Clone(t.index.slots), true
	}
}

// mustBeAlone comes before a change that forks would see.
func (t *Text) mustBeAlone() {
	if t.mustBeWhole(); t.shared != nil {
		t.shared.await()
	}
}

// patternWord gives a fixed word of a pattern. One that a fork has never seen cannot match.
func (t *Text) patternWord(spelling string) Word {
	if t.isFork() {
		return t.Lookup(spelling)
	}
	return t.intern(spelling)
}
