package typecheck

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/slab"
)

// Once the world is complete, nearly every body can be checked without changing anything that another can see. Workers
// do that on the other cores, each with a fork of the text. One that meets a problem, or needs to change what is shared,
// undoes its work on that body and leaves it to the checker itself, which then goes through them all in source order.
// So neither the problems nor the code depend on how the work was divided.

// A job is a definition, or a text that the story holds as a value.
type job struct {
	sentence *sentences.Sentence
	check    func(*Checker)
	// rule is set if the job is one, since a rule keeps what is found.
	rule *model.Rule
	// text is set if the job is one.
	text *model.Text
}

const (
	// fewestShared is the number of jobs below which workers would cost more than they save.
	fewestShared = 48
	// jobsAtOnce is how many jobs a worker takes at a time.
	jobsAtOnce = 8
)

// A crew is the workers for some jobs.
type crew struct {
	jobs    []job
	taken   atomic.Int32
	workers []*Checker
	running sync.WaitGroup
	// unshareKinds comes once the workers have stopped.
	unshareKinds func()
}

// startWorkers has as many of the jobs done as can be, on the other cores, and returns at once.
func (c *Checker) startWorkers(jobs []job) {
	count := min(runtime.GOMAXPROCS(0), len(jobs)/(fewestShared/2))
	if count < 2 || c.Observer != nil || c.text.Log.HasErrors() {
		return
	}
	hooksFor, unread := c.Hooks.Share(), maps.Clone(c.unread)
	team := &crew{jobs: jobs, unshareKinds: c.kinds.Share()}
	for _, text := range c.text.Fork(count, team.await) {
		team.workers = append(team.workers, c.newWorker(text, hooksFor, unread))
	}
	// The first is kept for this goroutine, when it has nothing better to do.
	for _, worker := range team.workers[1:] {
		team.running.Go(func() {
			slab.ReserveStack()
			team.work(worker)
		})
	}
	c.crew = team
}

func (w *crew) work(worker *Checker) {
	for int(w.taken.Load()) < len(w.jobs) {
		start := min(int(w.taken.Add(jobsAtOnce))-jobsAtOnce, len(w.jobs))
		for _, next := range w.jobs[start:min(start+jobsAtOnce, len(w.jobs))] {
			worker.attempt(next)
		}
	}
}

// await helps with the jobs that are left, and returns when the workers have stopped.
func (w *crew) await() {
	w.work(w.workers[0])
	w.running.Wait()
}

// HasWorkLeft reports whether the other cores have bodies still to start on.
func (c *Checker) HasWorkLeft() bool {
	return c.crew != nil && int(c.crew.taken.Load()) < len(c.crew.jobs)
}

// stopWorkers waits for the workers, if there are any, and takes over what they found.
func (c *Checker) stopWorkers() {
	if c.crew == nil {
		return
	}
	c.text.Rejoin()
	c.crew.unshareKinds()
	for _, worker := range c.crew.workers {
		c.merge(&worker.findings)
	}
	c.crew = nil
}

func (c *Checker) newWorker(text *lexer.Text, hooksFor func(*Checker) Hooks, unread map[*model.Text]*model.Scope) *Checker {
	story := *c.Story
	story.Text, story.Outline = text, c.Story.Outline.Fork(text)
	worker := NewChecker(&story, c.Lexicon.Fork(&story))
	worker.isWorker, worker.unreadByAll, worker.phrasesDone, worker.Hooks = true, unread, true, hooksFor(worker)
	worker.Hooks.Topic = func(*model.Scope, lexer.Span) *model.TopicGrammar { panic(lexer.ErrFrozen) }
	worker.Hooks.Equation = func(*model.Scope, lexer.Span, lexer.Span) []model.Statement { panic(lexer.ErrFrozen) }
	return worker
}

// mustBeAlone comes before a change that workers would see.
func (c *Checker) mustBeAlone() {
	if c.isWorker {
		panic(lexer.ErrFrozen)
	}
	if c.crew != nil {
		c.crew.await()
	}
}

// attempt does a job, or else leaves no trace. Any panic is left for the checker itself to meet.
func (c *Checker) attempt(next job) {
	lookups := len(c.lookups)
	var scope *model.Scope
	var before model.Scope
	if next.rule != nil && next.rule.Scope != nil {
		scope, before = next.rule.Scope, *next.rule.Scope
	}
	defer func() {
		log := c.text.Log
		if recover() == nil && log.IsEmpty() {
			return
		}
		c.text.Log, c.lookups = log.Fork(), c.lookups[:lookups]
		delete(c.bodies, c.latest)
		c.progress = progress{}
		if next.text != nil {
			next.text.Items = nil
			return
		}
		next.sentence.ForgetBlocks()
		if rule := next.rule; rule != nil {
			if rule.Body, rule.Scope = nil, scope; scope != nil {
				*scope = before
			}
			for _, response := range rule.Responses {
				if response != nil {
					response.Value = nil
				}
			}
		}
	}()
	c.latest = bodyKey{}
	next.check(c)
}

// textJobs gives a job for each text with substitutions that is a property's value or in a table.
func (c *Checker) textJobs() (jobs []job) {
	seen := map[*model.Text]bool{}
	add := func(value model.Expression) {
		text, isText := value.(*model.Text)
		if !isText || text.Plain != "" || text.Items != nil || c.unread[text] == nil || seen[text] {
			return
		}
		seen[text] = true
		// Other texts may have the same scope.
		scope := *c.unread[text]
		scope.Locals = slices.Clip(scope.Locals)
		if len(scope.Locals) == 0 {
			jobs = append(jobs, job{text: text, check: func(worker *Checker) {
				if text.Items == nil { // Some other value may have had it too.
					worker.readText(text, &scope)
				}
			}})
		}
	}
	for _, instance := range c.Story.Instances {
		for _, value := range instance.Values {
			add(value.Value)
		}
	}
	for _, table := range c.Story.Tables {
		for _, column := range table.Columns {
			for _, cell := range column.Cells {
				add(cell)
			}
		}
	}
	return jobs
}
