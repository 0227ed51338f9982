package nib

import (
	"time"

	"nib/problems"
)

// A Timing is how long one stage of a compilation took.
type Timing struct {
	Stage    string
	Duration time.Duration
}

// passed records that a stage has ended, and reports whether the next may begin.
func (r *Result) passed(stage string, log *problems.Log) bool {
	now := time.Now()
	r.Timings = append(r.Timings, Timing{stage, now.Sub(r.stageStart)})
	r.stageStart = now
	return !log.HasErrors()
}

// resume counts the time until pause is called towards the stage that last ended, and not the one in progress.
func (r *Result) resume() (pause func()) {
	start := time.Now()
	return func() {
		spent := time.Since(start)
		r.Timings[len(r.Timings)-1].Duration += spent
		r.stageStart = r.stageStart.Add(spent)
	}
}
