package typecheck

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/slab"
)

// Once the world is complete, nearly every body can be checked without changing anything that another can see. Workers
// do that on every core, each with a fork of the text. One that meets a problem, or needs to change what is shared,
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

// checkAhead has workers do as many of the jobs as they can.
func (c *Checker) checkAhead(jobs []job) {
	count := min(runtime.GOMAXPROCS(0), len(jobs)/(fewestShared/2))
	if count < 2 || c.Observer != nil || c.text.Log.HasErrors() {
		return
	}
	hooksFor := c.Hooks.Share()
	defer c.kinds.Share()()
	texts := c.text.Fork(count)
	workers := make([]*Checker, count)
	var taken atomic.Int32
	var running sync.WaitGroup
	for index, text := range texts {
		running.Go(func() {
			slab.ReserveStack()
			worker := c.newWorker(text, hooksFor)
			for start := 0; start < len(jobs); {
				start = int(taken.Add(jobsAtOnce)) - jobsAtOnce
				for _, next := range jobs[min(start, len(jobs)):min(start+jobsAtOnce, len(jobs))] {
					worker.attempt(next)
				}
			}
			workers[index] = worker
		})
	}
	running.Wait()
	c.text.Rejoin(texts)
	for _, worker := range workers {
		c.merge(&worker.findings)
	}
}

func (c *Checker) newWorker(text *lexer.Text, hooksFor func(*Checker) Hooks) *Checker {
	story := *c.Story
	story.Text, story.Outline = text, c.Story.Outline.Fork(text)
	worker := NewChecker(&story, c.Lexicon.Fork(&story))
	worker.whole, worker.phrasesDone, worker.Hooks = c, true, hooksFor(worker)
	worker.Hooks.Topic = func(*model.Scope, lexer.Span) *model.TopicGrammar { panic(lexer.ErrFrozen) }
	worker.Hooks.Equation = func(*model.Scope, lexer.Span, lexer.Span) []model.Statement { panic(lexer.ErrFrozen) }
	return worker
}

// mustBeWhole comes before a change that a worker cannot make.
func (c *Checker) mustBeWhole() {
	if c.whole != nil {
		panic(lexer.ErrFrozen)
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
		c.text.Log, c.lookups = &problems.Log{Tolerated: log.Tolerated, Strict: log.Strict}, c.lookups[:lookups]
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
			jobs = append(jobs, job{text: text, check: func(worker *Checker) { worker.readText(text, &scope) }})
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
