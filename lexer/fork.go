package lexer

import (
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"nib/problems"
)

// ErrFrozen is what a fork panics with when it is asked to change what it shares. The work is then for the Text itself.
var ErrFrozen = errors.New("a fork of the text cannot do that")

// sharing is what the forks of one Text have in common.
type sharing struct {
	// taken is how much of the room for words has been handed out, in stretches.
	taken atomic.Int32
	room  int32
	whole *Text
}

// stretch is how many words a fork takes room for at a time.
const stretch = 1024

// Fork gives some Texts that different goroutines can use at once, until Rejoin, while this one is left alone. A fork
// can lex substitutions and splice words, but has no new Words or buffers. It logs its problems apart.
func (t *Text) Fork(count int) []*Text {
	t.grow(t.ownWords()/3 + count*stretch)
	shared := &sharing{room: int32(min(cap(t.words), cap(t.occurrences))), whole: t}
	shared.taken.Store(t.Len())
	// Revisions may have left words there.
	clear(t.words[t.Len():shared.room])
	forks := make([]*Text, count)
	for index := range forks {
		fork := *t
		fork.shared, fork.Faulty, fork.Log = shared, nil, &problems.Log{Tolerated: t.Log.Tolerated, Strict: t.Log.Strict}
		fork.words, fork.occurrences = slices.Clip(t.words), slices.Clip(t.occurrences)
		fork.patterns, fork.pieces = maps.Clone(t.patterns), map[int32][]Piece{}
		forks[index] = &fork
	}
	return forks
}

// Rejoin keeps the words that the forks added. They must not be used again.
func (t *Text) Rejoin(forks []*Text) {
	shared := forks[0].shared
	end := min(shared.taken.Load(), shared.room)
	t.words, t.occurrences = t.words[:end], t.occurrences[:end]
	t.endRun()
}

// makeRoom sees to it that a fork can add some words where no other does.
func (t *Text) makeRoom(words int) {
	const ends = 3
	if t.shared == nil || cap(t.words)-len(t.words) >= words+ends {
		return
	}
	size := int32(max(stretch, words+ends+1))
	end := t.shared.taken.Add(size)
	if end > t.shared.room {
		panic(ErrFrozen)
	}
	// The stretch begins with a NoWord of its own.
	whole := t.shared.whole
	t.words, t.occurrences = whole.words[:end-size+1:end], whole.occurrences[:end-size+1:end]
}

// mustBeWhole comes before a change that a fork cannot make.
func (t *Text) mustBeWhole() {
	if t.shared != nil {
		panic(ErrFrozen)
	}
}

// patternWord gives a fixed word of a pattern. One that a fork has never seen cannot match.
func (t *Text) patternWord(spelling string) Word {
	if t.shared != nil {
		return t.Lookup(spelling)
	}
	return t.intern(spelling)
}
