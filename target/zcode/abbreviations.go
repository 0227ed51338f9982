package zcode

import "container/heap"

const (
	// sampleSize bounds the text that abbreviations are chosen from. More would save very little.
	sampleSize = 32 << 10
	// longestAbbreviation bounds the search, which is slow where a long text is repeated.
	longestAbbreviation = 32
)

// A candidate is a run of characters that the sample has several times.
type candidate struct {
	starts []int32
	length int32
	cost   int32 // in Z-characters
	saving int32 // at most
}

// saves gives the Z-characters that abbreviating saves, after storing the abbreviation itself.
func (c *candidate) saves(uses int) int32 { return int32(uses)*(c.cost-2) - c.cost - 2 }

type candidates []candidate

func (c candidates) Len() int           { return len(c) }
func (c candidates) Less(i, j int) bool { return c[i].saving > c[j].saving }
func (c candidates) Swap(i, j int)      { c[i], c[j] = c[j], c[i] }
func (c *candidates) Push(added any)    { *c = append(*c, added.(candidate)) }
func (c *candidates) Pop() any {
	*c = (*c)[:len(*c)-1]
	return nil
}

type chooser struct {
	sample      []byte
	letters     *[256]spelling
	fewestUses  int
	leastSaving int32
	found       candidates
	spare       []int32
	covered     []bool // by an abbreviation that has been chosen
}

// chooseAbbreviations takes again and again the run of characters that saves the most in what is not yet abbreviated. A
// saving can only fall, so only the best candidate ever needs counting afresh. The sample ends with a zero, and no run
// may include one.
func chooseAbbreviations(sample []byte, letters *[256]spelling, count int) (chosen [][]byte) {
	c := chooser{sample: sample, letters: letters, fewestUses: 3 + len(sample)/4096, leastSaving: int32(len(sample) / 1024),
		spare:   make([]int32, len(sample)),
		covered: make([]bool, len(sample))}
	starts := make([]int32, len(sample))
	for index := range starts {
		starts[index] = int32(index)
	}
	c.extend(candidate{starts: starts})
	heap.Init(&c.found)
	for len(chosen) < count && len(c.found) > 0 {
		best := &c.found[0]
		switch saving := best.saves(c.countUses(best)); {
		case saving <= 0:
			heap.Pop(&c.found)
		case saving < best.saving:
			best.saving = saving
			heap.Fix(&c.found, 0)
		default:
			chosen = append(chosen, sample[best.starts[0]:][:best.length])
			c.cover(best)
			heap.Pop(&c.found)
		}
	}
	return chosen
}

// extend sorts the places where a run occurs by the character that follows, and so finds the longer runs that recur.
// Sorting them further leaves each run's places together.
func (c *chooser) extend(run candidate) {
	var ends [256]int32
	var buffer [64]byte
	followers, following := buffer[:0], c.sample[min(int(run.length), len(c.sample)):]
	for _, start := range run.starts {
		next := following[start]
		if ends[next]++; ends[next] == 1 {
			followers = append(followers, next)
		}
	}
	var total int32
	for _, next := range followers {
		ends[next], total = total, total+ends[next]
	}
	for _, start := range run.starts {
		next := following[start]
		c.spare[ends[next]] = start
		ends[next]++
	}
	copy(run.starts, c.spare)
	var from int32
	for _, next := range followers {
		longer := candidate{starts: run.starts[from:ends[next]], length: run.length + 1, cost: run.cost + int32(c.letters[next].length)}
		if from = ends[next]; next == 0 || len(longer.starts) < c.fewestUses {
			continue
		}
		if longer.saving = longer.saves(len(longer.starts)); longer.saving > c.leastSaving {
			c.found = append(c.found, longer)
		}
		if longer.length < longestAbbreviation {
			c.extend(longer)
		}
	}
}

// isFree reports whether a place could still be abbreviated. Only its ends are looked at, which is nearly always right.
func (c *chooser) isFree(start, length int32) bool {
	return !c.covered[start] && !c.covered[start+length-1] && !c.covered[start+length/2]
}

func (c *chooser) countUses(run *candidate) (uses int) {
	for _, start := range run.starts {
		if c.isFree(start, run.length) {
			uses++
		}
	}
	return uses
}

func (c *chooser) cover(run *candidate) {
	for _, start := range run.starts {
		if c.isFree(start, run.length) {
			for at := range run.length {
				c.covered[start+at] = true
			}
		}
	}
}
