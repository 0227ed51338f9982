package emit

import (
	"nib/inter"
	"nib/model"
)

// storedResponse gives a response as a text, which issues the response whenever it is printed. So it follows any later
// change of wording, and begins a paragraph. The library's own responses are printed at once, and need none of that.
func (r *Routine) storedResponse(response *model.Response) *inter.Node {
	if !r.own {
		return r.Entity(response)
	}
	issuer := r.Lazy("Issue", response.Name, func(name string) *inter.Definition {
		routine := r.Unit.NewRoutine(name).Describe("", true)
		routine.Code("SayStart(); ResponseIssue($1);", r.Entity(response))
		return routine.Finish()
	})
	return r.handle(r.NewName("Text", response.Name), issuer, true)
}
