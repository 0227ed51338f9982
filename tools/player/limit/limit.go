// Package limit stops a story that runs too long. A machine asks for instructions in allowances, so that
// its inner loop tests one counter and seldom reads the clock.
//
// This package is internal to nib and is not offered as an API.
package limit

import (
	"errors"
	"fmt"
	"time"

	"nib/tools/player/probe"
)

const allowance = 1 << 20

// ErrExceeded is wrapped by the error of a story that passed one of its limits.
var ErrExceeded = errors.New("the story was stopped")

// Limits bound a run. Zero values mean no bound.
type Limits struct {
	Instructions uint64
	Deadline     time.Time
	// Further, if set, is asked now and then whether the story must stop, for a bound that moves.
	Further func() error
	// Probe, if set, watches the run.
	Probe *probe.Probe
}

// Extend returns the instruction count at which to ask again, given the count so far.
func (l Limits) Extend(done uint64) (uint64, error) {
	if !l.Deadline.IsZero() && time.Now().After(l.Deadline) {
		return 0, fmt.Errorf("%w: it ran out of time", ErrExceeded)
	}
	if l.Further != nil {
		if err := l.Further(); err != nil {
			return 0, fmt.Errorf("%w: %w", ErrExceeded, err)
		}
	}
	if l.Instructions == 0 {
		return done + allowance, nil
	}
	if done >= l.Instructions {
		return 0, fmt.Errorf("%w: it passed the limit of %d instructions", ErrExceeded, l.Instructions)
	}
	return min(done+allowance, l.Instructions), nil
}
