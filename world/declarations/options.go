package declarations

import (
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/world"
)

// use: "use" options | "use" name ("of at least" number)? "translates as" inform6
func (r *Reader) claimUse(sentence *sentences.Sentence) bool {
	span, found := r.text.CutPrefix(sentence.Span, "use")
	if !found || span.Empty() {
		return false
	}
	if parts, defines := r.text.Match(span, "... translates as ..."); defines {
		r.defineOption(parts[0], parts[1], sentence)
		return true
	}
	items := []lexer.Span{span}
	if name, _ := r.cutMinimum(span); r.optionNamed(name) == nil {
		if r.text.Find(span, "is", "are") != lexer.NotFound {
			return false
		}
		items = r.text.Split(span, lexer.Commas|lexer.And)
	}
	for _, item := range items {
		// An option may be used before it is defined.
		if !r.useOption(item, sentence) {
			r.world.Later(world.Creating, sentence, func() { r.useLateOption(item, sentence) })
		}
	}
	return true
}

func (r *Reader) cutMinimum(span lexer.Span) (name lexer.Span, minimum int) {
	if parts, found := r.text.Match(span, "... of at least ###"); found {
		if minimum, valid := r.integer(parts[1]); valid {
			return parts[0], minimum
		}
	}
	return span, 0
}

func (r *Reader) optionNamed(name lexer.Span) *model.UseOption {
	option, _ := readings.Find[*model.UseOption](r.lexicon, name)
	return option
}

func (r *Reader) defineOption(words, definition lexer.Span, sentence *sentences.Sentence) {
	name, minimum := r.cutMinimum(words)
	minimum = r.checkAmount(minimum, largestAmount, sentence.Span)
	if minimum < 0 {
		r.text.Report(problems.UseOptionAtLeastNegative, sentence.Span, "The least value of a use option cannot be negative.")
	}
	if !r.text.Matches(definition, "<inform6>") {
		r.text.Report(problems.UseTranslatesNotI6, sentence.Span,
			"A use option translates as one piece of Inform 6 between '(-' and '-)', with a full stop after it.")
		return
	}
	option := r.optionNamed(name)
	if option == nil {
		option = model.Add(&r.story.UseOptions, &model.UseOption{Declaration: r.declaration(r.text.StripArticle(name), sentence)})
		r.lexicon.Declare(option)
	}
	if earlier := option.Definition; !earlier.Empty() && option.Sentence.Extension == sentence.Extension &&
		r.text.Raw(earlier.Start) != r.text.Raw(definition.Start) {
		r.text.Report(problems.UODuplicate, sentence.Span, "The option '%v' has been given another translation already.", name).
			Note(earlier, "This is the other.")
	}
	option.Definition = definition
	option.Minimum = max(option.Minimum, minimum)
}

func (r *Reader) useOption(item lexer.Span, sentence *sentences.Sentence) bool {
	name, minimum := r.cutMinimum(item)
	option := r.optionNamed(name)
	if option == nil {
		return false
	}
	option.Active = true
	if r.text.Says(option.Words, "unabbreviated object names") {
		r.lexicon.FullNamesOnly = true
	}
	if minimum > 0 {
		r.checkTakesMinimum(option, item)
		minimum = r.checkAmount(minimum, largestAmountOf(option.Name), item)
	}
	option.Minimum = max(option.Minimum, minimum)
	if publication := &r.story.Publication; r.text.Says(option.Words, "authorial modesty") {
		if publication.Modest == nil {
			publication.Modest = map[*sentences.Extension]bool{}
		}
		publication.Modest[sentence.Extension] = true
	}
	return true
}

// checkTakesMinimum reports "of at least N" on an option whose translation has no place for a number.
func (r *Reader) checkTakesMinimum(option *model.UseOption, item lexer.Span) {
	if !option.Definition.Empty() && !strings.Contains(r.text.Raw(option.Definition.Start), "{N}") {
		r.text.Report(problems.UONotNumerical, item, "The option '%s' is either used or not, and takes no number.", option.Name)
	}
}

// largestAmount is more memory than any story file can be given, so no option can use a greater number.
const largestAmount = 1 << 28

// largestAmountOf gives the limit for an option or a memory setting. It is lower where each unit costs much memory.
func largestAmountOf(name string) int {
	switch name {
	case "MAX_STACK_SIZE", "MEMORY_MAP_EXTENSION":
		return 1 << 26
	case "maximum text length", "maximum things understood at once":
		return 1 << 22
	case "DICT_WORD_SIZE", "DICT_CHAR_SIZE", "NUM_ATTR_BYTES", "GLULX_OBJECT_EXT_BYTES":
		return 1 << 10
	}
	return largestAmount
}

// checkAmount returns an amount, or reports it and returns 0.
func (r *Reader) checkAmount(amount, largest int, where lexer.Span) int {
	if amount <= largest {
		return amount
	}
	r.text.Report(problems.UseOptionTooLarge, where, "This asks for %d, and a story has room for %d at most.", amount, largest)
	return 0
}

func (r *Reader) useLateOption(item lexer.Span, sentence *sentences.Sentence) {
	switch setting, isSetting := r.text.Match(item, "### of <number>"); {
	case r.useOption(item, sentence):
	case isSetting:
		value, _ := r.integer(setting[1])
		name := strings.ToUpper(r.text.Folded(item.Start))
		r.setMemory(name, r.checkAmount(value, largestAmountOf(name), item))
	case r.text.Matches(item, "... language element/elements"):
		r.text.Report(problems.UseElementWithdrawn, sentence.Span, "Language elements can no longer be chosen by a 'Use' sentence.")
	default:
		r.text.Report(problems.UnknownUseOption, sentence.Span, "There is no use option called '%v'.%v", item, r.lexicon.Guess(item))
	}
}

// setMemory keeps the largest value asked for.
func (r *Reader) setMemory(name string, value int) {
	settings := &r.story.Publication.MemorySettings
	for index := range *settings {
		if setting := &(*settings)[index]; setting.Name == name {
			setting.Value = max(setting.Value, value)
			return
		}
	}
	*settings = append(*settings, model.MemorySetting{Name: name, Value: value})
}

// debugging-log: ("include" aspects "in" | "omit" aspects "from") "the debugging log"
func (r *Reader) claimDebuggingLog(sentence *sentences.Sentence) bool {
	if !r.text.Matches(sentence.Span, "include/omit ... in/from the? debugging log") {
		return false
	}
	r.text.Warn(problems.NoDebuggingLog, sentence.Span,
		"nib keeps no debugging log, so this has no effect. 'nib explain' shows how a line was read.")
	return true
}
