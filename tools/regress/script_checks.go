package regress

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A scriptCheck is something that one line of a reply must hold.
type scriptCheck struct {
	line    int
	written string
	// The check looks for its pattern if it has one, and otherwise for its literal text.
	literal                   string
	pattern                   *regexp.Regexp
	inverted, vital, inStatus bool
	count                     int
}

// Braces around anything else, such as {1, 2}, are text to look for.
var modifier = regexp.MustCompile(`^(!|\{[a-z]+([= ][^}]*)?\})\s*`)

// check: ("!" | "{" modifier "}")* ("/" expression | text)
func readCheck(line string, number int) (check scriptCheck, err error) {
	check = scriptCheck{line: number, written: line, count: 1}
	for {
		found := modifier.FindStringSubmatch(line)
		if found == nil {
			break
		}
		name := strings.Trim(found[1], "{}")
		word, count, _ := strings.Cut(name, "=")
		if strings.Contains(word, " ") && !strings.HasPrefix(word, "json ") {
			break
		}
		switch word {
		case "!", "invert":
			check.inverted = true
		case "vital":
			check.vital = true
		case "status":
			check.inStatus = true
		case "count":
			if check.count, err = strconv.Atoi(count); err != nil || check.count < 1 {
				return check, fmt.Errorf("{%s} needs a number of at least 1", name)
			}
		default:
			return check, fmt.Errorf("the modifier {%s} is not supported", name)
		}
		line = line[len(found[0]):]
	}
	check.literal = line
	if expression, isPattern := strings.CutPrefix(line, "/"); isPattern {
		check.pattern, err = regexp.Compile(strings.TrimSpace(expression))
	}
	return check, err
}

func (c scriptCheck) passes(shown string) bool {
	found := 0
	for line := range strings.SplitSeq(norm.NFC.String(shown), "\n") {
		found += c.occurrences(line)
	}
	return (found >= c.count) != c.inverted
}

// occurrences counts those of a literal text even where they overlap, as regtest.py does.
func (c scriptCheck) occurrences(line string) int {
	if c.pattern != nil {
		return len(c.pattern.FindAllStringIndex(line, c.count))
	}
	count := 0
	for start := range len(line) + 1 {
		if strings.HasPrefix(line[start:], c.literal) {
			count++
		}
	}
	return count
}
