package nib

import (
	"slices"
	"strings"
	"sync"

	"nib/dialects"
)

// adviseOnOldForms reads a failed story again, as old source, to see whether that explains its problems.
func (r *Result) adviseOnOldForms(project *Project) {
	if !r.Failed() || r.Crashed() || r.Options.Dialect == Legacy || r.Outline == nil || r.Outline.Text.Hopeless() {
		return
	}
	asLegacy := r.Options
	asLegacy.Dialect = Legacy
	dialects.Advise(r.Problems, Outline(project, asLegacy), r.Options.Dialect.Era())
	// An editor checks after every change, and cannot wait for more compilations.
	if r.Options.CheckOnly {
		return
	}
	if dialect := olderDialectFor(project, r.Options); dialect != "" {
		first := r.Problems[0]
		first.Message, _, _ = strings.Cut(first.Message, dialects.Remedies)
		first.Message += dialects.RemedyThatWorks(dialect.Era())
	}
}

// olderDialectFor gives the newest of the older dialects in which a project compiles, if there is one.
func olderDialectFor(project *Project, options Options) Dialect {
	older := slices.DeleteFunc([]Dialect{Dialect6M62, Legacy}, func(d Dialect) bool { return d.Era() <= options.Dialect.Era() })
	compiles := make([]bool, len(older))
	var trials sync.WaitGroup
	for index, dialect := range older {
		trial := options
		trial.Dialect, trial.Observer = dialect, nil
		trials.Go(func() { compiles[index] = !compile(project, trial).Failed() })
	}
	trials.Wait()
	if index := slices.Index(compiles, true); index >= 0 {
		return older[index]
	}
	return ""
}
