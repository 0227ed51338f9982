package output

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"
)

// Signals belong to the process, and so does this lock. Each job that has something to clear away holds it for reading.
var unfinished sync.RWMutex

// InScratchFolder does a job in a temporary folder, which is removed even if the user interrupts. The job should give
// up when its context ends, and must not use a Guard.
func InScratchFolder(job func(interrupted context.Context, folder string) error) error {
	return uninterrupted(func(interrupted context.Context) error {
		folder, err := os.MkdirTemp("", "nib")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		return job(interrupted, folder)
	})
}

// uninterrupted puts off a signal to stop until this job, and any other that has begun, has returned.
func uninterrupted(job func(context.Context) error) error {
	stopping := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}, signal.Ignored)
	received := make(chan os.Signal, 1)
	unfinished.RLock()
	signal.Notify(received, stopping...)
	interrupted, stop := signal.NotifyContext(context.Background(), stopping...)
	defer func() {
		stop()
		signal.Stop(received)
		unfinished.RUnlock()
		if len(received) > 0 {
			unfinished.Lock()
			dieOf(<-received)
		}
	}()
	return job(interrupted)
}

// dieOf raises a signal again where the system allows it, so that a shell can tell that the command was interrupted.
func dieOf(cause os.Signal) {
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(cause) == nil {
		time.Sleep(time.Second)
	}
	const interruptedStatus = 130
	os.Exit(interruptedStatus)
}
