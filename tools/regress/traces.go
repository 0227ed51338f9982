package regress

import (
	"slices"
	"sync"

	"nib/tools/player/probe"
)

// mostTraces is how many run-time problems are explained for one case.
const mostTraces = 5

// traces collects what led to each run-time problem of a case, to be shown if the case fails.
type traces struct {
	mutex sync.Mutex
	lines []string
}

// listen gives the probe, which may be nil.
func (t *traces) listen(to *probe.Probe) *probe.Probe {
	if to != nil {
		to.Tell = func(lines string) {
			t.mutex.Lock()
			defer t.mutex.Unlock()
			if len(t.lines) < mostTraces && !slices.Contains(t.lines, lines) {
				t.lines = append(t.lines, lines)
			}
		}
	}
	return to
}

func (r *Result) showTraces() {
	for _, lines := range r.traces.lines {
		if len(r.Failures) > 0 {
			r.fail("there was a run-time problem\n%s", lines)
		}
	}
}
