package world

import (
	"slices"

	"nib/model"
	"nib/problems"
)

// setPlayer reads "The player is Bob".
func (a *assertion) setPlayer(instance *model.Instance) {
	yourself := a.Story.Known.Yourself
	if a.player != yourself && a.player != instance {
		a.fail(problems.VariableContradiction, "The player has already been said to be '%s'.", a.player.Name)
		return
	}
	a.player = instance
	a.setKind(instance, a.Story.Known.Person)
	for _, property := range yourself.Provides {
		a.permit(property, subject{instance: instance})
	}
}

// divert gives whoever the player turns out to be in place of "yourself", so that
// sentences about the player can come before the one that says who that is.
func (a *assertion) divert(instance *model.Instance) *model.Instance {
	if instance == nil || instance != a.Story.Known.Yourself || a.sentence.InLibrary() {
		return instance
	}
	return a.player
}

// isUnused reports whether an instance is "yourself" in a story whose player is someone else.
func (w *World) isUnused(instance *model.Instance) bool {
	return instance == w.Story.Known.Yourself && instance != w.player
}

// describePlayer hands a named player what the library says of "yourself", such as that it is privately-named. Unlike
// in Inform, the story may say otherwise.
func (w *World) describePlayer() {
	yourself := w.Story.Known.Yourself
	if yourself == nil || yourself == w.player {
		return
	}
	known := w.recordOf(yourself)
	known.places = nil
	known.inferences = slices.DeleteFunc(known.inferences, func(drawn inference) bool {
		handed := drawn.sentence != nil && drawn.sentence.InLibrary() && drawn.Property != w.library[model.PrintedName]
		if handed {
			w.supply(subject{instance: w.player}, drawn.PropertyValue)
		}
		return handed
	})
}
