package emit

import (
	"nib/inter"
	"nib/model"
)

func (r *Routine) statements(list []model.Statement) {
	for _, statement := range list {
		inUse := r.temporaries
		r.atStatement(statement)
		r.statement(statement)
		r.temporaries = inUse
	}
}

func (r *Routine) statement(statement model.Statement) {
	switch step := statement.(type) {
	case *model.Do:
		r.perform(step.Call, r.sites.With(site{body: step.Body}))
	case *model.Say:
		r.say(step.Items, true)
	case *model.If:
		r.conditional(step)
	case *model.Switch:
		r.switchOn(step)
	case *model.Now:
		r.make(step.Holds, true, step.At)
	case *model.Assign:
		r.Add(r.assign(step.Target, step.Value))
	case *model.Instead:
		r.Code("rtrue;")
	case *model.Decide:
		r.decide(step.Outcome)
	}
}

func (r *Routine) block(list []model.Statement) {
	r.Code("{")
	outer := r.place
	r.statements(list)
	r.at(outer)
	r.Code("}")
}

func (r *Routine) conditional(step *model.If) {
	inUse := r.temporaries
	r.Code("if ($1)", r.Test(step.Holds))
	r.temporaries = inUse
	r.block(step.Then)
	if len(step.Else) == 0 {
		return
	}
	r.Code("else")
	if next, chained := step.Else[0].(*model.If); chained && len(step.Else) == 1 {
		r.atStatement(next)
		r.conditional(next)
	} else {
		r.block(step.Else)
	}
}

// switchOn makes a chain of tests, because the cases may be texts, and because
// "break" in Inform 6's switch would not leave the enclosing loop.
func (r *Routine) switchOn(step *model.Switch) {
	evaluation, value := r.once(r.reference(step.Value))
	r.Add(evaluation)
	subject := &compiled{model.Typed{Of: step.Value.Kind()}, value}
	for index, alternative := range step.Cases {
		if index > 0 {
			r.Code("else")
		}
		r.Code("if ($1)", r.compare(inter.OpEqual, subject, alternative.Value))
		r.block(alternative.Body)
	}
	if len(step.Otherwise) > 0 {
		if len(step.Cases) > 0 {
			r.Code("else")
		}
		r.block(step.Otherwise)
	}
}
