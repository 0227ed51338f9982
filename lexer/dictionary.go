package lexer

import (
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"nib/flat"
)

// A dictionary finds Words by their spellings. It is an open hash table, rather than a map, so that the scanner
// can hash a word in the same pass that finds its end.
type dictionary struct {
	slots []slot // as many as a power of two, and at most half in use
	count int
}

type slot struct {
	hash uint32
	word Word
}

// The hash is FNV-1a.
const (
	emptyHash uint32 = 2166136261
	hashPrime uint32 = 16777619
)

func hashOf(spelling string) uint32 {
	if strings.HasPrefix(spelling, `"`) { // A text is long, and is not read letter by letter for any other reason.
		return uint32(flat.Hash(0).Text(spelling))
	}
	hash := emptyHash
	for index := range len(spelling) {
		hash = (hash ^ uint32(spelling[index])) * hashPrime
	}
	return hash
}

// slotFor returns the slot that holds a spelling, or else the empty one where it belongs.
func (t *Text) slotFor(spelling string, hash uint32) *slot {
	slots := t.index.slots
	for at := hash ^ hash>>15; ; at++ {
		found := &slots[int(at)&(len(slots)-1)]
		if found.word == NoWord || found.hash == hash && t.entries[found.word].spelling == spelling {
			return found
		}
	}
}

func (t *Text) intern(folded string) Word {
	return t.internHashed(folded, hashOf(folded))
}

func (t *Text) internHashed(folded string, hash uint32) Word {
	if found := t.slotFor(folded, hash); found.word != NoWord {
		return found.word
	}
	t.ownIndex()
	word := t.newWord(folded, classify(folded))
	t.enter(t.slotFor(folded, hash), hash, word)
	return word
}

func (t *Text) enter(empty *slot, hash uint32, word Word) {
	*empty = slot{hash, word}
	if t.index.count++; 2*t.index.count > len(t.index.slots) {
		t.resizeDictionary(4 * len(t.index.slots))
	}
}

// expectVocabulary makes room for some more Words in one step.
func (t *Text) expectVocabulary(count int) {
	t.entries = slices.Grow(t.entries, count)
	if size := 1 << bits.Len(uint(2*(t.index.count+count))); size > len(t.index.slots) {
		t.resizeDictionary(size)
	}
}

func (t *Text) resizeDictionary(size int) {
	old := t.index.slots
	t.index.slots = make([]slot, size)
	for _, kept := range old {
		if kept.word != NoWord {
			*t.slotFor(t.entries[kept.word].spelling, kept.hash) = kept
		}
	}
}

// internPlain is internHashed for a plain word, in either case.
func (t *Text) internPlain(letters string, foldedHash uint32) Word {
	slots := t.index.slots
	for at := foldedHash ^ foldedHash>>15; ; at++ {
		found := slots[int(at)&(len(slots)-1)]
		if found.word == NoWord {
			return t.internHashed(strings.ToLower(letters), foldedHash)
		}
		if found.hash == foldedHash && foldsTo(letters, t.entries[found.word].spelling) {
			return found.word
		}
	}
}

func foldsTo(letters, folded string) bool {
	if len(letters) != len(folded) {
		return false
	}
	for index := range len(letters) {
		if letters[index]|0x20 != folded[index] {
			return false
		}
	}
	return true
}

// internCapitalised folds a spelling. It makes no new string for a short one in ASCII that has been seen before.
func (t *Text) internCapitalised(spelling string) Word {
	var room [32]byte
	if len(spelling) > len(room) {
		return t.intern(strings.ToLower(spelling))
	}
	folded := room[:len(spelling)]
	for index := range folded {
		character := spelling[index]
		if character >= utf8.RuneSelf {
			return t.intern(strings.ToLower(spelling))
		}
		if character >= 'A' && character <= 'Z' {
			character += 'a' - 'A'
		}
		folded[index] = character
	}
	if known := t.Lookup(string(folded)); known != NoWord {
		return known
	}
	return t.intern(string(folded))
}
