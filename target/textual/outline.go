package textual

import (
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"nib/inter"
	"nib/target/textual/syntax"
)

// deepestNesting bounds the recursion of the reader and of whatever walks its trees.
const deepestNesting = 2000

// A line is an instruction and those indented under it.
type line struct {
	instruction syntax.IInstructionContext
	offset      int32
	under       []*line
}

// syntaxErrors passes the first few of ANTLR's complaints on.
type syntaxErrors struct {
	*antlr.DefaultErrorListener
	report func(line int, message string)
	count  int
}

func (s *syntaxErrors) SyntaxError(_ antlr.Recognizer, _ any, line, _ int, message string, _ antlr.RecognitionException) {
	const mostReported = 10
	if s.count++; s.count <= mostReported {
		message, _, _ = strings.Cut(message, " expecting ")
		s.report(line, message)
	}
}

// instructions gives the source with its comments emptied, and where each line starts. It reports the faults that the
// grammar would describe badly.
func (r *reader) instructions() (text string, starts []int32, readable bool) {
	var kept strings.Builder
	start := int32(0)
	for current := range strings.Lines(r.source.Text + "\n") {
		starts = append(starts, start)
		content, fault := strings.TrimLeft(current, "\t "), ""
		switch indent := current[:len(current)-len(content)]; {
		case strings.ContainsRune(current, 0) || !utf8.ValidString(current) && current[0] != '#':
			fault = "this is not UTF-8 text; if it is binary Inter, Inform's tool can convert it with -format=text"
		case current[0] == '#' || strings.TrimSpace(content) == "":
			kept.WriteByte('\n')
		case content[0] == '#':
			fault = "a comment must have its # in the first column"
		case strings.Contains(indent, " "):
			fault = "this line is indented with spaces, and Inter needs tabs"
		default:
			kept.WriteString(current)
		}
		if fault != "" {
			r.Report(inter.BadSyntax, r.source, start, "%s", fault)
			return "", nil, false
		}
		start += int32(len(current))
	}
	return kept.String(), starts, true
}

// outline parses the source, and nests its lines by their indentation.
func (r *reader) outline() []*line {
	text, starts, readable := r.instructions()
	if !readable {
		return nil
	}
	offsetOf := func(number int) int32 { return starts[min(number, len(starts))-1] }
	complaints := &syntaxErrors{report: func(number int, message string) {
		r.Report(inter.BadSyntax, r.source, offsetOf(number), "this is not textual Inter: %s", message)
	}}
	lexer := syntax.NewInterLexer(antlr.NewInputStream(text))
	parser := syntax.NewInterParser(antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel))
	for _, recognizer := range []antlr.Recognizer{lexer, parser} {
		recognizer.RemoveErrorListeners()
		recognizer.AddErrorListener(complaints)
	}
	parser.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	file := parser.File()
	if complaints.count > 0 {
		return nil
	}

	open := []*line{{}}
	for _, parsed := range file.AllLine() {
		if parsed.Instruction() == nil {
			continue
		}
		current, depth := &line{instruction: parsed.Instruction(), offset: offsetOf(parsed.GetStart().GetLine())}, 0
		if indent := parsed.INDENT(); indent != nil {
			depth = len(indent.GetText())
		}
		if depth >= len(open) || depth > deepestNesting {
			r.fail(current, "this line is indented too far")
			return nil
		}
		open[depth].under = append(open[depth].under, current)
		open = append(open[:depth+1], current)
	}
	return open[0].under
}

func unquote(quoted string) string {
	text := quoted[strings.IndexByte(quoted, '"')+1 : len(quoted)-1]
	if !strings.Contains(text, `\`) {
		return text
	}
	return strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\"`, `"`, `\\`, `\`).Replace(text)
}
