package world

import (
	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// Any unknown words make a new thing, so a slip of the pen can leave a stray one off stage. These warn of the likeliest.

// noticeStrayNow warns of "Now the lamp is lit" outside a rule, which makes a thing called "Now the lamp".
func (a *assertion) noticeStrayNow(name lexer.Span) {
	if name.Start == a.sentence.Span.Start && name.Len() > 1 && a.Text.Is(name.Start, "now") &&
		(a.objectNamed(name.Drop(1)) != nil || a.namesInstanceOrVariable(a.Text.StripArticle(name.Drop(1)))) {
		a.Text.Warn(problems.StrayName, name, "This makes a new thing called '%v'. 'Now' changes the world only inside a "+
			"rule; to say how things begin, leave it out.", name)
	}
}

// noticeStrayHolder warns of "The log is on fire", which makes a supporter even though "on fire" is an adjective.
func (a *assertion) noticeStrayHolder(complements []*term) {
	for _, item := range complements {
		if !item.isLinkOnly() || len(item.links[0].targets) != 1 || item.links[0].targets[0].head != newName {
			continue
		}
		holder := item.links[0].targets[0].words
		if words := a.sentence.Span.From(holder.Start - 1).Before(holder.End); a.startsWithAdjective(words, holder.Start) {
			a.Text.Warn(problems.StrayName, holder, "This makes a new thing called '%v'. To use '%v' as an adjective, put it "+
				"before a kind: 'is an %[2]v thing'.", holder, words)
		}
	}
}

// checkStrayOwner warns of a thing that exists only to be given a property, and whose name is nearly another's.
func (a *assertion) checkStrayOwner(owner *model.Instance) {
	if owner.Kind != a.Story.Known.Thing || owner.Place.Holder != nil {
		return
	}
	if a.isPronoun(owner.Words) {
		a.Text.Warn(problems.StrayName, owner.Words, "This makes a new thing called '%v'. To give a property to what was last "+
			"mentioned, leave out 'of %[1]v'.", owner.Words)
		return
	}
	for index := owner.Words.Start; index < owner.Words.End; index++ {
		if !a.isWrittenOnce(index) {
			continue
		}
		if meant := a.similarNameWord(index); meant != "" {
			a.Text.Warn(problems.StrayName, owner.Words, "'%v' is mentioned nowhere else, so this makes a new thing, which is "+
				"not in any room.%v", owner.Words, lexer.Hint{Written: lexer.One(index), Meant: meant})
			return
		}
	}
}

func (w *World) similarNameWord(written int32) string {
	if w.census.places == nil {
		seen := map[lexer.Word]bool{}
		for _, object := range w.Story.Objects {
			for index := object.Words.Start; index < object.Words.End; index++ {
				if word := w.Text.Word(index); !seen[word] {
					seen[word], w.census.places = true, append(w.census.places, index)
					w.census.names.Add(w.Text.Folded(index))
				}
			}
		}
	}
	if first, found := w.census.names.First(w.Text.Folded(written)); found {
		return w.Text.Raw(w.census.places[first])
	}
	return ""
}

// A census counts the uses of each word in a text, as far as it has read.
type census struct {
	uses []int32
	read int32
	// names has the words of the objects' names, and places the index at which each is first written.
	names  english.Lookalikes
	places []int32
}

func (w *World) isWrittenOnce(index int32) bool {
	w.census.uses = append(w.census.uses, make([]int32, w.Text.VocabularySize()-len(w.census.uses))...)
	// The text grows as substitutions are read.
	for ; w.census.read < w.Text.Len(); w.census.read++ {
		w.census.uses[w.Text.Word(w.census.read)]++
	}
	return w.census.uses[w.Text.Word(index)] == 1
}
