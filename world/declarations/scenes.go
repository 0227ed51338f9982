package declarations

import (
	"fmt"
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/world"
	"nib/world/inline"
)

const (
	sceneBeginning = 0
	plainEnd       = 1
)

// openScenes gives every scene its beginning and its plain end.
func (r *Reader) openScenes() {
	for _, instance := range r.story.Instances {
		if instance.Kind == r.kinds.Scene {
			instance.Scene = &model.Scene{}
			r.addSceneEnd(instance, "begins", "")
			r.addSceneEnd(instance, "ends", "")
		}
	}
}

func (r *Reader) addSceneEnd(scene *model.Instance, verb, name string) {
	rulebook := r.ownedRulebook(strings.TrimSpace("when "+scene.Name+" "+verb+" "+name), &scene.Declaration)
	rulebook.Scene = scene
	scene.Scene.Ends = append(scene.Scene.Ends, &model.SceneEnd{Name: name, Rulebook: rulebook})
}

// scene-end: scene ("begins" | "ends" name?) "when" trigger
func (r *Reader) claimSceneEnd(c clause) bool {
	name, trigger, found := r.text.Cut(c.object, "when")
	begins := r.text.IsAny(c.subject.End, "begins", "begin")
	if !found || trigger.Empty() || begins && !name.Empty() || r.story.Settings.Basic {
		return false
	}
	// A bare "end" is more often a noun, as in "the dead end rule does nothing when ..." and "the end game begins when ...".
	if r.text.Find(name, "rule", "is", "are", "begins", "ends") != lexer.NotFound ||
		r.text.Matches(c.subject, "... rule is/does/substitutes/response ***") {
		return false
	}
	r.world.Later(world.Naming, c.Sentence, func() {
		scene := r.sceneNamed(c.subject)
		if scene == nil {
			r.text.Report(problems.ScenesOnly, c.Span, "Only a scene can begin or end, and '%v' is not one.%v",
				c.subject, r.lexicon.Guess(c.subject))
			return
		}
		if scene.Sentence != nil && scene.Sentence.InLibrary() && !c.InLibrary() {
			r.text.Report(problems.EntireGameHardwired, c.Span, "%s always lasts from the start of play to the finish.", scene.Name)
			return
		}
		r.text.LenientIfCapital(trigger.Start - 1)
		r.noteOrder(scene.Declaration, c.subject, c.Sentence)
		number := sceneBeginning
		if !begins {
			number = r.endNamed(scene, name, c)
		}
		r.world.Later(world.Completed, c.Sentence, func() { r.readTrigger(scene.Scene.Ends[number], trigger, c) })
	})
	return true
}

func (r *Reader) sceneNamed(span lexer.Span) *model.Instance {
	bare := r.text.StripArticle(r.text.StripBrackets(span))
	withoutSuffix, _ := r.text.CutSuffix(bare, "scene")
	for _, name := range []lexer.Span{span, bare, withoutSuffix} {
		for _, entity := range r.lexicon.Entities(name) {
			if instance, isInstance := entity.(*model.Instance); isInstance && instance.Scene != nil {
				return instance
			}
		}
	}
	return nil
}

func (r *Reader) findEnd(scene *model.Instance, name lexer.Span) int {
	if name.Empty() {
		return plainEnd
	}
	spelling := r.text.FoldedString(name)
	return slices.IndexFunc(scene.Scene.Ends, func(end *model.SceneEnd) bool { return end.Name == spelling })
}

// endNamed finds one of a scene's ends, or makes it, along with the phrases that test for it.
func (r *Reader) endNamed(scene *model.Instance, name lexer.Span, c clause) int {
	if number := r.findEnd(scene, name); number >= 0 {
		return number
	}
	// The run-time keeps a scene's endings in the bits of one word.
	most := 31
	if r.story.Settings.ZMachine {
		most = 15
	}
	number := len(scene.Scene.Ends)
	if number >= most {
		r.text.Report(problems.ScenesWithTooManyEnds, c.Span, "%s has too many ways to end: the most is %d.", scene.Name, most-1)
		return plainEnd
	}
	spelling := r.text.FoldedString(name)
	r.noteEndingName(name, spelling)
	r.addSceneEnd(scene, "ends", spelling)
	for _, test := range [][2]string{{"ended ", "== %d"}, {"did not end ", "~= 0 or %d"}} {
		inline.New(r.checker, model.ConditionPhrase, c.Sentence).Instance("S", scene).Words(test[0]+spelling).
			Define(nil, "(scene_latest_ending-->({S}-1) "+fmt.Sprintf(test[1], number)+")")
	}
	return number
}

// trigger: "play begins" | scene "begins" | scene "ends" name? | condition
func (r *Reader) readTrigger(end *model.SceneEnd, trigger lexer.Span, c clause) {
	switch anchor, anchored := r.readAnchor(trigger); {
	case r.text.Says(trigger, "play begins"):
		end.WithPlay = true
	case r.text.Says(trigger, "play ends"):
		r.text.Report(problems.ScenesNotPlay, c.Span, "Nothing more happens once play ends, so no scene can begin or end then.")
	case anchored && anchor.End < 0:
		r.text.Report(problems.ScenesUnknownEnd, c.Span, "%s has no such end as '%v'.", anchor.Scene.Name, trigger)
	case anchored:
		end.Anchors = append(end.Anchors, anchor)
	case r.text.Matches(trigger, "*** ( called ... ) ***") && !r.story.Allows(features.CalledInScene):
		r.text.Report(problems.ScenesDisallowCalled, c.Span,
			"'Called' cannot be used here, since nothing could use the name afterwards.")
	case end.Scope != nil:
		report := r.text.Report(problems.ScenesOversetEnd, c.Span,
			"This already has a condition. Join the two with 'or' in one sentence.")
		noteEarlier(report, end.Scope.Sentence)
	default:
		end.Scope = &model.Scope{Sentence: c.Sentence}
		if end.When = r.checker.TryEarlyCondition(end.Scope, trigger); end.When != nil {
			r.checker.AcceptCondition(end.Scope, end.When)
		} else if fault := r.checker.LastFault(); fault != nil {
			r.checker.Report(fault)
		} else {
			r.text.Report(problems.ScenesBadCondition, c.Span,
				"'%v' is neither a condition that I understand nor the beginning or end of a scene.%v", trigger, r.lexicon.Guess(trigger))
		}
	}
}

func (r *Reader) readAnchor(trigger lexer.Span) (model.SceneAnchor, bool) {
	for index := range r.text.Outside(trigger) {
		begins := r.text.Is(index, "begins") && index == trigger.Last()
		if !begins && !r.text.Is(index, "ends") {
			continue
		}
		if scene := r.sceneNamed(trigger.Before(index)); scene != nil && begins {
			return model.SceneAnchor{Scene: scene, End: sceneBeginning}, true
		} else if scene != nil {
			return model.SceneAnchor{Scene: scene, End: r.findEnd(scene, trigger.After(index))}, true
		}
	}
	return model.SceneAnchor{}, false
}
