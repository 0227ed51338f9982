package problems

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"nib/source"
)

type jsonPlace struct {
	Message   string `json:"message,omitempty"`
	File      string `json:"file,omitempty"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	EndLine   int    `json:"end_line,omitempty"`
	EndColumn int    `json:"end_column,omitempty"`
}

type jsonProblem struct {
	Severity string `json:"severity"`
	Code     Code   `json:"code"`
	jsonPlace
	Notes []jsonPlace `json:"notes,omitempty"`
	Fix   *jsonFix    `json:"fix,omitempty"`
}

type jsonFix struct {
	jsonPlace
	Replacement string `json:"replacement"`
}

func newJSONPlace(message string, where source.Range) jsonPlace {
	if where.File == nil {
		return jsonPlace{Message: message}
	}
	start, end := where.Position(), where.EndPosition()
	return jsonPlace{message, where.File.Path, start.Line, start.Column, end.Line, end.Column}
}

// WriteJSON writes one object a line.
func WriteJSON(out io.Writer, list []*Problem) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for _, problem := range list {
		record := jsonProblem{
			Severity:  problem.Severity.String(),
			Code:      problem.Code,
			jsonPlace: newJSONPlace(problem.Message, problem.Range),
		}
		for _, note := range problem.Notes {
			record.Notes = append(record.Notes, newJSONPlace(note.Message, note.Range))
		}
		if fix := problem.Fix; fix != nil {
			record.Fix = &jsonFix{newJSONPlace("", fix.Range), fix.Replacement}
		}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}

// style is a terminal's "select graphic rendition" parameter.
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	yellow style = "1;33"
	cyan   style = "1;36"
)

// excerptWidth is how much of a line is shown. A line of Inform is often a whole paragraph.
const excerptWidth = 110

type textWriter struct {
	strings.Builder
	coloured bool
}

// WriteText writes problems for a person to read, each with its line and the span marked.
func WriteText(out io.Writer, list []*Problem, coloured bool) error {
	writer := textWriter{coloured: coloured}
	for _, problem := range list {
		colour := red
		if problem.Severity == Warning {
			colour = yellow
		}
		writer.place(problem.Range, problem.Severity.String(), colour, problem.Message+" ["+problem.Code+"]")
		for _, note := range problem.Notes {
			writer.place(note.Range, "note", cyan, note.Message)
		}
		writer.WriteString("\n")
	}
	_, err := io.WriteString(out, writer.String())
	return err
}

func (w *textWriter) styled(look style, text string) string {
	if !w.coloured {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}

func (w *textWriter) place(where source.Range, label string, colour style, message string) {
	if where.File == nil {
		fmt.Fprintf(w, "%s %s\n", w.styled(colour, label+":"), message)
		return
	}
	start := where.Position()
	location := fmt.Sprintf("%s:%d:%d:", where.File.Path, start.Line, start.Column)
	fmt.Fprintf(w, "%s %s %s\n", w.styled(bold, location), w.styled(colour, label+":"), message)
	before, marked, after := excerpt(where)
	fmt.Fprintf(w, "%5d | %s%s%s\n", start.Line, string(before), string(marked), string(after))
	marks := strings.Repeat("^", max(len(marked), 1))
	fmt.Fprintf(w, "      | %s%s\n", strings.Repeat(" ", len(before)), w.styled(colour, marks))
}

// excerpt cuts the first line of a range into three, shortened to fit a terminal.
func excerpt(where source.Range) (before, marked, after []rune) {
	start, end := where.Position(), where.EndPosition()
	line := []rune(where.File.Line(start.Line))
	from := min(start.Column-1, len(line))
	to := len(line)
	if end.Line == start.Line {
		to = max(from, min(end.Column-1, to))
	}
	expand := func(part []rune) []rune {
		return []rune(strings.ReplaceAll(string(part), "\t", "    "))
	}
	before, marked, after = expand(line[:from]), expand(line[from:to]), expand(line[to:])
	if keep := max(excerptWidth-len(marked)-len(after), excerptWidth/3); len(before) > keep+3 {
		before = append([]rune("..."), before[len(before)-keep:]...)
	}
	room := excerptWidth - len(before)
	if len(marked) > room {
		return before, marked[:max(room, 1)], []rune("...")
	}
	if room -= len(marked); len(after) > room+3 {
		after = append(after[:room], []rune("...")...)
	}
	return before, marked, after
}
