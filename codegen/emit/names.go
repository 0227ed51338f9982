package emit

import (
	"slices"
	"strconv"

	"nib/inter"
	"nib/lexer"
	"nib/sentences"
)

// Inform 6 allows 32 characters. The rest is room for a hash or a suffix.
const wordingLimit = 22

// NewName makes a name that nothing else has, from a prefix and the source's
// wording: NewName("Rule", "can't take scenery") is Rule_cant_take_scenery.
// It depends on no other definition, except those with the very same wording.
func (u *Unit) NewName(prefix, wording string) string {
	var buffer [48]byte
	name, whole := appendWording(append(append(buffer[:0], prefix...), '_'), wording, wordingLimit)
	if !whole {
		name = strconv.AppendUint(append(name, '_'), uint64(hash(wording)%(36*36*36*36)), 36)
	}
	return u.Claim(u.Strings.From(name))
}

// Derived makes a name for something that belongs to a named definition.
func (u *Unit) Derived(owner, part string) string {
	if len(owner)+len(part) < 30 {
		return u.Claim(u.Strings.Join(owner, "_", part))
	}
	kept := owner[:min(len(owner), 22-len(part))]
	return u.Claim(u.Strings.Join(kept, "_", strconv.FormatUint(uint64(hash(owner)%(36*36*36*36)), 36), "_", part))
}

// appendWording adds lower-case words joined by underscores, and reports
// whether all of the wording was spelled out within the limit.
func appendWording(name []byte, wording string, limit int) ([]byte, bool) {
	whole, start := true, len(name)
	for index := range len(wording) {
		letter := wording[index]
		if len(name) >= limit {
			whole = false
			break
		}
		switch lower := letter | 0x20; {
		case lower-'a' < 26, letter-'0' < 10:
			name = append(name, lower)
		case letter >= 0x80:
			whole = false
		case letter != '\'' && len(name) > 0 && name[len(name)-1] != '_':
			name = append(name, '_')
		}
	}
	if last := len(name) - 1; last > 0 && name[last] == '_' {
		name = name[:last]
	}
	// A prefix alone could be a keyword, as "Property" is.
	return name, whole && len(name) > start
}

// hash is FNV-1a.
func hash(wording string) uint32 {
	sum := uint32(2166136261)
	for index := range len(wording) {
		sum = (sum ^ uint32(wording[index])) * 16777619
	}
	return sum
}

// Lazy promises a definition under a new name, and gives the name. The
// generator runs only if the name is reached.
func (u *Unit) Lazy(prefix, wording string, generate func(name string) *inter.Definition) *inter.Node {
	return u.Promise(u.NewName(prefix, wording), generate)
}

// IsOwn reports whether a sentence is the story's or an extension's, and not the library's.
func IsOwn(sentence *sentences.Sentence) bool {
	return sentence != nil && !sentence.InLibrary()
}

// Owns reports whether some words are the story's or an extension's, and not the library's.
func (u *Unit) Owns(span lexer.Span) bool {
	file := u.Story.Text.Range(span).File
	return file != nil && (!file.IsBuiltIn() || !slices.Contains(u.Story.Outline.LibraryFiles, file))
}

// OnceChecked postpones a promised definition if it is made from words that may still be being checked. It returns the name.
func (u *Unit) OnceChecked(isAuthors bool, name *inter.Node) *inter.Node {
	if isAuthors {
		u.Postpone(name)
	}
	return name
}
