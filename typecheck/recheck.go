package typecheck

import (
	"maps"
	"slices"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// CheckAgain does the work of BeginStory and FinishStory on the definitions whose bodies have been rewritten since. It
// reports false if the outcome depends on what the other bodies do, so that only a fresh check can be trusted.
func (c *Checker) CheckAgain(rewritten map[*sentences.Sentence]bool) bool {
	// Each block of spares would otherwise keep the one before it in memory, through the values that have been dropped.
	c.spare = spares{}
	maps.DeleteFunc(c.bodies, func(_ bodyKey, body *model.Body) bool { return rewritten[body.Scope.Sentence] })
	for _, rule := range c.Story.Rules {
		if rewritten[rule.Sentence] {
			rule.Body = nil
		}
	}
	// Stored values are accepted again, and so their lookups come twice.
	seen := map[*model.Call]bool{}
	c.lookups = slices.DeleteFunc(c.lookups, func(call *model.Call) bool {
		stale := seen[call] || c.text.Word(call.At.Start) == lexer.NoWord
		seen[call] = true
		return stale
	})
	// Nothing says which bodies change which relations, so a lookup must be sound even if none does.
	c.advising, c.changed = nil, nil
	c.BeginStory()
	c.FinishStory()
	return !c.text.Log.Has(problems.NameOfKindMismatch)
}
