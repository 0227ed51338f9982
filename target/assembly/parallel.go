package assembly

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers gives how many goroutines InParallel uses for a number of jobs.
func Workers(jobs int) int { return max(1, min(runtime.GOMAXPROCS(0), jobs)) }

// InParallel does some numbered jobs, which are begun in order. The caller is worker 0, and gets any other's panic.
func InParallel(jobs int, do func(worker, job int)) {
	var taken atomic.Int32
	var panicked atomic.Pointer[any]
	var others sync.WaitGroup
	work := func(worker int) {
		for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
			do(worker, job)
		}
	}
	for worker := 1; worker < Workers(jobs); worker++ {
		others.Go(func() {
			defer func() {
				if value := recover(); value != nil {
					panicked.Store(&value)
				}
			}()
			work(worker)
		})
	}
	func() {
		defer others.Wait()
		work(0)
	}()
	if value := panicked.Load(); value != nil {
		panic(*value)
	}
}
