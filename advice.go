package nib

import (
	"strings"

	"nib/dialects"
	"nib/features"
)

// adapt brings an old story's outline up to date, and gives the library's names that its authors use as their own.
func (r *Result) adapt() []string {
	era := r.Options.Dialect.Era()
	if era == features.Modern {
		return nil
	}
	r.survey = dialects.NewSurvey(r.Outline, era)
	return r.survey.Adapt()
}

// adviseOnOldForms takes a failed story as old source, to see whether that explains its problems.
func (r *Result) adviseOnOldForms(project *Project) {
	if !r.Failed() || r.Crashed() || r.Options.Dialect == Legacy || r.Outline == nil || r.Outline.Text.Hopeless() {
		return
	}
	older, era := r.Options, r.Options.Dialect.Era()
	older.Dialect, older.Observer = Legacy, nil
	// An editor checks after every change, and cannot wait for more compilations.
	if r.Options.CheckOnly {
		dialects.NewSurvey(Outline(project, older), features.Legacy).Advise(r.Problems, era)
		return
	}
	trial := compile(project, older)
	if trial.survey == nil && trial.Outline != nil {
		trial.survey = dialects.NewSurvey(trial.Outline, features.Legacy)
	}
	if trial.survey != nil {
		trial.survey.Advise(r.Problems, era)
	}
	// The oldest dialect has every form, so a slip that it refuses costs no further trial.
	if trial.Failed() {
		return
	}
	if older.Dialect = Dialect6M62; era != features.Modern || compile(project, older).Failed() {
		older.Dialect = Legacy
	}
	first := r.Problems[0]
	first.Message, _, _ = strings.Cut(first.Message, dialects.Remedies)
	first.Message += dialects.RemedyThatWorks(older.Dialect.Era())
}
