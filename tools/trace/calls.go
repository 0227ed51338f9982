package trace

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"

	"nib"
	"nib/inter"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
	"nib/tools/player/probe"
)

// isComplaint knows the routines of the run-time and of the back ends that run only when a problem is printed.
func isComplaint(routine string) bool {
	return slices.Contains([]string{"NoteProblem", "ComplainOfLoop", "RT__Err", "Fault__Report", "Checked__Complain"}, routine)
}

// Probe explains the run-time problems of a story, once it has been given somewhere to Tell. It is nil if the story
// has no map.
func Probe(result *nib.Result) *probe.Probe {
	if result.Map == nil {
		return nil
	}
	code := sync.OnceValue(func() []inter.Stretch { return stretches(result.Map) })
	observer := func(stack probe.Stack) string { return explain(result, code(), stack()) }
	made := &probe.Probe{Points: map[uint32]probe.Observer{}, Failure: observer}
	for routine, address := range result.Map.Routines {
		if isComplaint(routine.Name) {
			made.Points[address] = observer
		}
	}
	return made
}

// stretches gives those that have any code, in order.
func stretches(codeMap *inter.CodeMap) []inter.Stretch {
	all := slices.Clone(codeMap.Stretches)
	slices.SortStableFunc(all, func(a, b inter.Stretch) int { return cmp.Compare(a.Address, b.Address) })
	var kept []inter.Stretch
	for index, stretch := range all {
		if index+1 == len(all) || all[index+1].Address != stretch.Address {
			kept = append(kept, stretch)
		}
	}
	return kept
}

// A call is one line of a trace, and how many times it came in a row.
type call struct {
	line  string
	times int
}

// explain gives a line for each of the authors' statements that is under way, innermost first. The library's rules
// are named only where no statement of theirs stands nearer to the problem.
func explain(result *nib.Result, code []inter.Stretch, stack []uint32) string {
	const longest = 20
	lines := map[uint32]string{}
	var calls []call
	for _, next := range stack {
		if _, known := lines[next]; !known {
			// The address is that of the instruction after the call.
			if index := sort.Search(len(code), func(i int) bool { return code[i].Address >= next }) - 1; index >= 0 && code[index].Place != 0 {
				lines[next] = describe(result, code[index].Place)
			} else if len(calls) == 0 {
				lines[next] = libraryRule(result, next-1)
			}
		}
		switch line, last := lines[next], len(calls)-1; {
		case line == "":
		case last >= 0 && calls[last].line == line:
			calls[last].times++
		default:
			calls = append(calls, call{line, 1})
		}
	}
	var told strings.Builder
	for index, each := range calls[:min(len(calls), longest)] {
		lead := "from"
		if index == 0 {
			lead = "at"
		}
		fmt.Fprintf(&told, "  %s %s", lead, each.line)
		// A text in a statement runs as a routine of its own, and so comes twice.
		if each.times > 2 {
			fmt.Fprintf(&told, " (%d times)", each.times)
		}
		told.WriteString("\n")
	}
	if len(calls) > longest {
		fmt.Fprintf(&told, "  and %d more\n", len(calls)-longest)
	}
	return told.String()
}

// libraryRule names the rule whose routine holds an address, if that is one of the library's.
func libraryRule(result *nib.Result, address uint32) string {
	var holder *inter.Definition
	var start uint32
	for routine, at := range result.Map.Routines {
		if start < at && at <= address {
			holder, start = routine, at
		}
	}
	if holder == nil {
		return ""
	}
	sentence := result.Unit.SentenceOf(holder.Name)
	for _, rule := range result.Story.Rules {
		if sentence != nil && rule.Sentence == sentence && sentence.InLibrary() {
			return "the library's " + cmp.Or(rule.Name, "rule '"+result.Story.Text.Excerpt(rule.Preamble)+"'")
		}
	}
	return ""
}

func describe(result *nib.Result, place inter.Place) string {
	where := result.Story.Text.Range(lexer.One(place))
	if where.File == nil {
		return ""
	}
	number := where.Position().Line
	line := fmt.Sprintf("%s:%d", where.File.Path, number)
	if sentence := sentenceAt(result.Outline, where); sentence != nil && result.Story.Text.Range(sentence.Span).Position().Line != number {
		line += fmt.Sprintf(", in '%s'", result.Story.Text.Excerpt(sentence.Span))
	}
	return line + ": " + shortened(where.File.Line(number))
}

// sentenceAt gives the last sentence to begin at or before a place.
func sentenceAt(outline *sentences.Outline, where source.Range) (found *sentences.Sentence) {
	latest := -1
	for _, sentence := range outline.Sentences {
		if place := outline.Text.Range(sentence.Span); place.File == where.File && latest < place.Start && place.Start <= where.Start {
			found, latest = sentence, place.Start
		}
	}
	return found
}

func shortened(line string) string {
	const longest = 100
	characters := []rune(strings.Join(strings.Fields(line), " "))
	if len(characters) > longest {
		return string(characters[:longest-3]) + "..."
	}
	return string(characters)
}
