package properties

import (
	"fmt"
	"testing"
)

// With this many definitions of one wording, those for particular values are found through an index.
func TestTheMostParticularDefinitionIsUsed(t *testing.T) {
	check(t, func(p *program) {
		const things = 24
		p.story = true
		p.declare("The Lab is a room.")
		var values []string
		for number := range things {
			p.declare("The peg%d is a %s in the Lab.", number, []string{"thing", "container"}[number%2])
			values = append(values, fmt.Sprint("the peg", number), fmt.Sprint(number))
		}
		latest := map[string]int{}
		define := func(token string) {
			latest[token] = len(p.declarations)
			p.declare("To decide which number is the grade of (V - %s): decide on %d.", token, latest[token])
		}
		general := []string{"a thing", "a container", "a number"}
		for _, token := range general {
			for range p.number(12, 20) {
				define(pick(p, values...))
			}
			define(token)
		}
		p.repeat(func() {
			index := p.number(0, len(values)-1)
			want, isParticular := latest[values[index]]
			if !isParticular {
				want = latest[general[[]int{0, 2, 1, 2}[index%4]]]
			}
			p.expect(fmt.Sprintf("[grade of %s]", values[index]), want)
			p.do("let V%d be %s", len(p.statements), values[index])
			p.expect(fmt.Sprintf("[grade of V%d]", len(p.statements)-1), want)
		})
	})
}
