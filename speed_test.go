package nib_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"nib"
	"nib/source"
)

const oneRoom = "\"Tiny\"\n\nThe Lab is a room. A ball is here.\n\n"

// madeUpWord gives a different word for each number.
func madeUpWord(number int) string {
	word := "z"
	for digits := 0; digits < 3 || number > 0; digits++ {
		word += string("bdfgklmnpr"[number%10]) + string("aeiou"[number/10%5])
		number /= 50
	}
	return word
}

func repeated(count int, line func(word string, number int) string) string {
	var text strings.Builder
	for number := range count {
		text.WriteString(line(madeUpWord(number), number))
	}
	return text.String()
}

// shapes are the ways in which stories grow, each with the size that docs/performance.md reports.
var shapes = []struct {
	name  string
	size  int
	story func(size int) string
}{
	{"rules", 10_000, func(size int) string {
		return repeated(size, func(word string, number int) string {
			return fmt.Sprintf("Instead of examining the ball when the score is %d: say \"%s.\"\n\n", number, word)
		})
	}},
	{"rules-by-thing", 10_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("The %s is a thing.\n\nInstead of taking the %[1]s: say \"Not %[1]s.\"\n\n", word)
		})
	}},
	{"phrases", 10_000, func(size int) string {
		return repeated(size, func(word string, number int) string {
			return fmt.Sprintf("To ring the bell for %s (N - a number): ring the bell for %s N.\n\n", word, madeUpWord((number+1)%size))
		}) + "When play ends: ring the bell for " + madeUpWord(0) + " 1.\n"
	}},
	{"rows", 100_000, func(size int) string {
		return "When play begins: say the number of rows in the Table of Stock.\n\nTable of Stock\nlabel\tamount\n" +
			repeated(size, func(word string, number int) string { return fmt.Sprintf("\"%s\"\t%d\n", word, number) })
	}},
	{"things", 20_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("The small red %s box is in the Lab. The description of the %[1]s box is \"Red.\"\n", word)
		})
	}},
	{"rules-by-adjective", 10_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("Definition: a thing is %s if it is lit.\n\nInstead of taking a %[1]s thing: stop.\n\n", word)
		})
	}},
	{"actions", 2_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("%sing is an action applying to nothing. The %[1]sing action has a number called the %[1]s size.\n\n"+
				"Check %[1]sing: say the %[1]s size.\n\n", word)
		})
	}},
	{"off-stage-things", 10_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("The description of the %s box is \"Red.\"\n\nInstead of taking the %[1]s box: stop.\n\n", word)
		})
	}},
	{"rooms", 2_000, func(size int) string {
		return repeated(size, func(word string, number int) string {
			return fmt.Sprintf("%s Hall is a room. %s Hall is north of %[1]s Hall.\n", word, madeUpWord(number+1))
		})
	}},
	{"rules-by-kind", 2_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("A %s is a kind of thing.\n\nInstead of taking a %[1]s: stop.\n\n", word)
		})
	}},
	{"listings", 10_000, func(size int) string {
		return repeated(size, func(word string, number int) string {
			return fmt.Sprintf("Every turn (this is the %s rule): stop.\n\nThe %[1]s rule is listed before the %s rule in the every turn rules.\n\n",
				word, madeUpWord((number+1)%size))
		})
	}},
	{"overloads", 2_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("The %s is a thing.\n\nTo polish (T - the %[1]s): stop.\n\nInstead of rubbing the %[1]s: polish the %[1]s.\n\n", word)
		})
	}},
	{"overloads-by-kind", 2_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("A %s is a kind of thing. The best %[1]s is a %[1]s.\n\nTo polish (T - a %[1]s): stop.\n\n"+
				"Every turn: polish the best %[1]s.\n\n", word)
		})
	}},
	{"implications", 2_000, func(size int) string {
		return repeated(size+1, func(word string, _ int) string { return fmt.Sprintf("A thing can be %s.\n", word) }) +
			repeated(size, func(_ string, number int) string {
				return fmt.Sprintf("Something %s is usually %s.\n", madeUpWord(size-number-1), madeUpWord(size-number))
			}) + "The ball is " + madeUpWord(0) + ".\n"
	}},
	{"strays", 10_000, func(size int) string {
		return repeated(size, func(word string, _ int) string {
			return fmt.Sprintf("The description of the %s box is \"Red.\"\n", word)
		})
	}},
}

func compile(t testing.TB, text string, options nib.Options) *nib.Result {
	result := nib.Compile(&nib.Project{Name: "story", Source: source.NewFile("story.ni", []byte(text))}, options)
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	return result
}

// measure reports the time of each stage as well as of the whole.
func measure(b *testing.B, text string, options nib.Options) {
	b.ReportAllocs()
	stages := map[string]time.Duration{}
	for b.Loop() {
		for _, timing := range compile(b, text, options).Timings {
			stages[timing.Stage] += timing.Duration
		}
	}
	for stage, duration := range stages {
		b.ReportMetric(duration.Seconds()*1000/float64(b.N), stage+"-ms")
	}
}

// BenchmarkStages compiles one room, or the story that NIB_STORY names, through each back end.
func BenchmarkStages(b *testing.B) {
	text := oneRoom
	if path := os.Getenv("NIB_STORY"); path != "" {
		content, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		text = string(content)
	}
	b.Run("inform6", func(b *testing.B) { measure(b, text, nib.Options{}) })
	b.Run("glulx", func(b *testing.B) { measure(b, text, nib.Options{StoryFile: true}) })
}

// BenchmarkGrowth compiles each shape at a tenth of its size and at full size. The times should be about 1 to 10.
func BenchmarkGrowth(b *testing.B) {
	for _, shape := range shapes {
		for _, size := range []int{shape.size / 10, shape.size} {
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) { measure(b, oneRoom+shape.story(size), nib.Options{}) })
		}
	}
}

func TestEveryShapeCompilesAndIsTimed(t *testing.T) {
	for _, shape := range shapes {
		if result := compile(t, oneRoom+shape.story(20), nib.Options{}); len(result.Timings) != 5 {
			t.Errorf("%s has timings %v", shape.name, result.Timings)
		}
	}
}
