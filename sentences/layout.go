package sentences

import "nib/leniencies"

// Inform's limits on blocks.
const (
	mostTabs   = 25
	mostBegins = 50
)

// noteLayout records where a body with indented blocks is set out more freely than Inform allows.
func (o *Outline) noteLayout(statements []statement) {
	if !o.Text.Strict() {
		return
	}
	for index, current := range statements {
		afterCase := index > 0 && statements[index-1].role == caseLabel && current.role == simple && current.block.Form != If
		switch {
		case current.level == runOn && !afterCase:
			o.Text.Lenient(leniencies.RunOnPhrase, current.words)
		case current.level == mostTabs+1:
			o.Text.Lenient(leniencies.DeepBlocks, current.words)
		}
	}
}

// noteDeepEndings records where blocks with "begin" and "end" go deeper than Inform allows.
func (o *Outline) noteDeepEndings(statements []statement) {
	if !o.Text.Strict() {
		return
	}
	depth := 0
	for _, current := range statements {
		switch current.role {
		case ending:
			depth--
		case opener:
			if depth++; depth == mostBegins+1 {
				o.Text.Lenient(leniencies.DeepBlocks, current.words)
			}
		}
	}
}
