package zcode

import (
	"nib/inter"
	"nib/target/assembly"
)

const (
	wordBytes = 6
	entrySize = wordBytes + 3
	// separators are words by themselves, wherever they are typed.
	separators = `.,"`

	mostVerbs   = 256
	reverseFlag = 0x400 // above the number of the action
)

func (b *builder) writeDictionary(a *assembly.Assembler) {
	entries := b.Dictionary()
	a.Mark(b.dictionary.Symbol())
	a.Byte(byte(len(separators)))
	a.Bytes = append(append(a.Bytes, separators...), entrySize)
	a.Short(len(entries))
	for _, entry := range entries {
		verb := 0
		if entry.Verb != nil {
			verb = mostVerbs - 1 - entry.Verb.Number
		}
		a.Mark(entry.Symbol)
		a.Bytes = append(append(a.Bytes, entry.Spelling...), byte(entry.Flags), byte(verb), 0)
	}
}

func (b *builder) writeGrammar(a *assembly.Assembler) {
	if len(b.Verbs) > mostVerbs {
		a.Report(inter.OverLimit, nil, "the story has %d commands that are not synonyms, and the Z-machine has room for %d; Glulx has more",
			len(b.Verbs), mostVerbs)
	}
	a.Mark(b.grammar.Symbol())
	a.Grammar(func(action int, reverse bool) {
		if action >= reverseFlag {
			a.Report(inter.OverLimit, nil, "grammar on the Z-machine can lead to only %d actions; Glulx has room for more", reverseFlag)
		}
		if reverse {
			action |= reverseFlag
		}
		a.Short(action)
	})
	a.Mark(b.actions.Symbol())
	a.ActionRoutines()
}
