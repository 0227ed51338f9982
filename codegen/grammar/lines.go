package grammar

import (
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/features"
	"nib/inter"
	"nib/model"
)

// The flags of a line, as in the run-time's state.i6.
const (
	reversedLine  = 1
	pluralLine    = 2
	valueLine     = 4
	routineLine   = 8
	lookAheadLine = 16
	takeAllLine   = 32
	fixedEndLine  = 64
)

// lineArray lays out a grammar.
func (g *Generator) lineArray(name string, lines []*model.GrammarLine) *inter.Definition {
	return g.closeLines(name, g.appendLines(nil, lines)).Described("", anyOwn(lines))
}

func anyOwn(lines []*model.GrammarLine) bool {
	return slices.ContainsFunc(lines, func(line *model.GrammarLine) bool { return emit.IsOwn(line.Sentence) })
}

func (g *Generator) appendLines(entries []*inter.Node, lines []*model.GrammarLine) []*inter.Node {
	for _, line := range lines {
		result, flags := g.resultOf(line)
		entries = g.appendLine(entries, line, result, flags)
	}
	return entries
}

// endLine adds the last word of the line that begins at start, and fills in its size.
func (g *Generator) endLine(entries []*inter.Node, start int, last string) []*inter.Node {
	entries = append(entries, g.Name(last))
	entries[start] = g.Number((len(entries) - start) * g.WordSize())
	return entries
}

func (g *Generator) closeLines(name string, entries []*inter.Node) *inter.Definition {
	return inter.Array(name, inter.WordArray, append(entries, g.Number(0))...)
}

func (g *Generator) resultOf(line *model.GrammarLine) (result *inter.Node, flags int) {
	switch {
	case line.Action != nil:
		return g.Entity(line.Action), commandFlags(line)
	case line.Mistake:
		return g.Number(0), commandFlags(line)
	case line.Value != nil:
		return g.Constant(line.Value, line.Value.Kind()), valueLine
	case line.Plural:
		return g.Number(0), pluralLine
	}
	return g.Number(0), 0
}

func (g *Generator) appendLine(entries []*inter.Node, line *model.GrammarLine, result *inter.Node, flags int) []*inter.Node {
	start := len(entries)
	entries = append(entries, nil, result, g.Number(flags))
	if line.When != nil {
		entries = append(entries, g.Name("CONDITION_TT"), g.condition(line))
	}
	if line.Among != nil {
		entries = append(entries, g.Name("SELF_FILTER_TT"), g.DescriptionRoutine(line.Among))
	}
	if line.Mistake {
		reply := g.Number(0)
		if line.Reply != nil {
			reply = g.Constant(line.Reply, g.Story.Kinds.Text)
		}
		entries = append(entries, g.Name("MISTAKE_TT"), reply)
	}
	for _, token := range line.Tokens {
		if line.Action == nil && !line.Mistake {
			token = g.innerToken(token)
		}
		form, data := g.token(token)
		entries = append(entries, form, data)
	}
	return g.endLine(entries, start, "ENDIT_TOKEN")
}

// innerToken gives the token that is matched for one inside a name, a topic or a new token. There, Inform 10.1.2 lets
// [someone] match anything, and has [something] prefer what is not held.
func (g *Generator) innerToken(token *model.GrammarToken) *model.GrammarToken {
	if !token.Is(model.Something, model.Someone) || g.Story.Allows(features.ExactInnerTokens) {
		return token
	}
	inner := *token
	inner.Standard = model.ThingsInside
	if token.Is(model.Someone) {
		inner.Standard = model.Something
	}
	return &inner
}

func (g *Generator) condition(line *model.GrammarLine) *inter.Node {
	if g.conditions[line.When] == nil {
		name := g.NewName("When", g.Story.Text.String(line.Sentence.Span.Drop(1)))
		g.conditions[line.When] = g.ConditionRoutine(name, line.When)
	}
	return g.conditions[line.When]
}

// token gives the two words that stand for a token.
func (g *Generator) token(token *model.GrammarToken) (form, data *inter.Node) {
	switch token.Form {
	case model.OptionalWord:
		return g.Name("OPTIONAL_TT"), g.wordTable(token.Words)
	case model.FixedWord:
		return g.fixedToken(token.Words)
	case model.StandardToken:
		return g.Name("ELEMENTARY_TT"), g.Name(elementaryToken(token.Standard))
	}
	made, ok := g.tokens[token]
	if !ok {
		formName, data := g.computedToken(token)
		made = [2]*inter.Node{g.Name(formName), data}
		g.tokens[token] = made
	}
	return made[0], made[1]
}

func (g *Generator) fixedToken(words []string) (form, data *inter.Node) {
	if len(words) > 1 {
		return g.Name("ALTERNATIVES_TT"), g.wordTable(words)
	}
	return g.Name("PREPOSITION_TT"), g.typedWord(words[0])
}

func elementaryToken(standard model.Standard) string {
	return [...]string{
		model.Something:     "NOUN_TOKEN",
		model.SomethingHeld: "HELD_TOKEN",
		model.Things:        "MULTI_TOKEN",
		model.ThingsHeld:    "MULTIHELD_TOKEN",
		model.OtherThings:   "MULTIEXCEPT_TOKEN",
		model.ThingsInside:  "MULTIINSIDE_TOKEN",
		model.Someone:       "CREATURE_TOKEN",
		model.AnyText:       "TOPIC_TOKEN",
	}[standard]
}

// typedWord is what NextWord gives for a word.
func (g *Generator) typedWord(word string) *inter.Node {
	switch word {
	case ",":
		return g.Name("comma_word")
	case ".":
		return g.Name("THEN1__WD")
	}
	return g.Word(word)
}

func (g *Generator) wordTable(words []string) *inter.Node {
	key := strings.Join(words, " ")
	if g.wordTables[key] == nil {
		g.wordTables[key] = g.Lazy("Words", key, func(name string) *inter.Definition { return g.wordArray(name, words) })
	}
	return g.wordTables[key]
}

func (g *Generator) wordArray(name string, words []string) *inter.Definition {
	entries := make([]*inter.Node, len(words))
	for index, word := range words {
		entries[index] = g.typedWord(word)
	}
	return inter.Array(name, inter.TableArray, entries...)
}

func (g *Generator) computedToken(token *model.GrammarToken) (form string, data *inter.Node) {
	switch token.Form {
	case model.DescribedObject:
		return "ROUTINE_FILTER_TT", g.DescriptionRoutine(token.Description)
	case model.AnyObject, model.AnyObjects:
		fits := g.DescriptionRoutine(token.Description)
		return "SCOPE_TT", g.tokenRoutine(token, "return ScopeByDescription($1, $2);", fits, g.Bool(token.AllowsSeveral()))
	case model.ValueOfKind:
		if token.Description == nil {
			return "GPR_TT", g.valueParser(token.Kind)
		}
		fits := g.DescriptionRoutine(token.Description)
		return "GPR_TT", g.tokenRoutine(token, "return ParseFittingValue($1, $2);", g.valueParser(token.Kind), fits)
	case model.RelatedObject:
		return "GPR_TT", g.relatedToken(token)
	}
	named := token.Named
	if named.Routine != "" {
		return "GPR_TT", g.Name(named.Routine)
	}
	if g.namedTokens[named] == nil {
		g.namedTokens[named] = g.Lazy("Token", named.Name, func(name string) *inter.Definition {
			return g.lineArray(name, named.Lines)
		})
	}
	return "GRAMMAR_TT", g.namedTokens[named]
}

func (g *Generator) tokenRoutine(token *model.GrammarToken, code string, trees ...*inter.Node) *inter.Node {
	return g.Lazy("Token", g.Story.Text.String(token.At), func(name string) *inter.Definition {
		return inter.Routine(name, nil, g.Code(code, trees...)).Described("", g.Owns(token.At))
	})
}

// relatedToken looks only at an object's neighbours in the tree, where the relation allows that.
func (g *Generator) relatedToken(token *model.GrammarToken) *inter.Node {
	relation := token.Relation
	holder := holderRoutine(relation.Builtin)
	switch {
	case holder != "" && token.Reversed:
		return g.tokenRoutine(token, "return ParseNameOfHolder($1);", g.Name(holder))
	case holder != "":
		return g.tokenRoutine(token, "return ParseNameOfHeld($1);", g.Name(holder))
	}
	other := relation.Right
	if token.Reversed {
		other = relation.Left
	}
	if other == nil || !other.IsObject() {
		other = g.Story.Kinds.Object
	}
	return g.tokenRoutine(token,
		"return ParseNameOfRelative($1, $2, $3);", g.Entity(relation), g.Data.Domain(other), g.Bool(token.Reversed))
}

func holderRoutine(relation model.Builtin) string {
	switch relation {
	case model.Containment:
		return "ContainerOf"
	case model.Support:
		return "SupporterOf"
	case model.Incorporation:
		return "WholeOf"
	case model.Possession:
		return "OwnerOf"
	case model.Carrying:
		return "CarrierOf"
	case model.Wearing:
		return "WearerOf"
	case model.Holding:
		return "HolderOf"
	}
	return ""
}
