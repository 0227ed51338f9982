package kinds

import (
	"encoding/binary"
	"slices"
	"strings"

	"nib/lexer"
)

// Table holds every kind of one compilation.
type Table struct {
	// All is every kind, in order of creation.
	All []*Kind
	// Builtin is the kinds that source text can name without declaring them.
	Builtin []*Kind

	Value, StoredValue, SayableValue, UnderstandableValue  *Kind
	ArithmeticValue, RealArithmeticValue, EnumeratedValue  *Kind
	PointerValue, Nothing                                  *Kind
	Object, Number, Real, TruthState, Text, Snippet        *Kind
	UnicodeCharacter, UseOption, Response, Verb, TableName *Kind
	EquationName, RulebookOutcome, ExternalFile            *Kind
	// These exist in Basic Inform too, but are not in Builtin there.
	DescribedAction, Action, ActionName, Time, Scene *Kind
	FigureName, SoundName, Topic                     *Kind

	constructed map[string]*Kind
	units       []*Kind
	// late is set while the table is shared.
	late *latecomers
}

// NewTable creates the built-in kinds, with those of interactive fiction unless basic is set.
func NewTable(basic bool) *Table {
	t := &Table{constructed: map[string]*Kind{}}
	t.addProtocols()
	t.Nothing = t.add(&Kind{Form: Void, Name: "nothing", Plural: "nothing", Identifier: "NIL_TY"})
	t.Object = t.builtin("object", "objects", "OBJECT_TY", t.SayableValue, objectTrait)
	t.Number = t.builtin("number", "numbers", "NUMBER_TY", t.ArithmeticValue, arithmeticTrait)
	t.Real = t.builtin("real number", "real numbers", "REAL_NUMBER_TY", t.RealArithmeticValue, arithmeticTrait|realTrait)
	t.TruthState = t.builtin("truth state", "truth states", "TRUTH_STATE_TY", t.UnderstandableValue, 0)
	t.Text = t.builtin("text", "texts", "TEXT_TY", t.PointerValue, heapTrait)
	t.Snippet = t.builtin("snippet", "snippets", "SNIPPET_TY", t.SayableValue, 0)
	t.UnicodeCharacter = t.builtin("unicode character", "unicode characters", "UNICODE_CHARACTER_TY", t.SayableValue, 0)
	t.UseOption = t.builtin("use option", "use options", "USE_OPTION_TY", t.SayableValue, 0)
	t.Response = t.builtin("response", "responses", "RESPONSE_TY", t.SayableValue, 0)
	t.Verb = t.builtin("verb", "verbs", "VERB_TY", t.SayableValue, 0)
	t.TableName = t.builtin("table name", "table names", "TABLE_TY", t.SayableValue, 0)
	t.EquationName = t.builtin("equation name", "equation names", "EQUATION_TY", t.StoredValue, 0)
	t.RulebookOutcome = t.builtin("rulebook outcome", "rulebook outcomes", "RULEBOOK_OUTCOME_TY", t.SayableValue, 0)
	t.ExternalFile = t.builtin("external file", "external files", "EXTERNAL_FILE_TY", t.EnumeratedValue, enumeratedTrait)
	nameable := len(t.Builtin)
	t.DescribedAction = t.builtin("described action", "described actions", "DESCRIPTION_OF_ACTION_TY", t.StoredValue, 0)
	t.Action = t.builtin("action", "actions", "STORED_ACTION_TY", t.PointerValue, heapTrait)
	t.ActionName = t.builtin("action name", "action names", "ACTION_NAME_TY", t.SayableValue, 0)
	t.Time = t.builtin("time", "times", "TIME_TY", t.ArithmeticValue, arithmeticTrait)
	t.Scene = t.builtin("scene", "scenes", "SCENE_TY", t.EnumeratedValue, enumeratedTrait)
	t.FigureName = t.builtin("figure name", "figure names", "FIGURE_NAME_TY", t.EnumeratedValue, enumeratedTrait)
	t.SoundName = t.builtin("sound name", "sound names", "SOUND_NAME_TY", t.EnumeratedValue, enumeratedTrait)
	t.Topic = t.builtin("topic", "topics", "UNDERSTANDING_TY", t.StoredValue, 0)
	t.addDimension(t.Time)
	if basic {
		t.Builtin = t.Builtin[:nameable]
	}
	return t
}

func (t *Table) addProtocols() {
	protocol := func(name, identifier string, parent *Kind) *Kind {
		kind := t.builtin(name, name+"s", identifier, parent, 0)
		kind.Form = Protocol
		return kind
	}
	t.Value = protocol("value", "VALUE_TY", nil)
	t.StoredValue = protocol("stored value", "STORED_VALUE_TY", t.Value)
	t.SayableValue = protocol("sayable value", "SAYABLE_VALUE_TY", t.StoredValue)
	t.UnderstandableValue = protocol("understandable value", "UNDERSTANDABLE_VALUE_TY", t.SayableValue)
	t.ArithmeticValue = protocol("arithmetic value", "ARITHMETIC_VALUE_TY", t.UnderstandableValue)
	t.RealArithmeticValue = protocol("real arithmetic value", "REAL_ARITHMETIC_VALUE_TY", t.ArithmeticValue)
	t.EnumeratedValue = protocol("enumerated value", "ENUMERATED_VALUE_TY", t.UnderstandableValue)
	t.PointerValue = protocol("pointer value", "POINTER_VALUE_TY", t.SayableValue)
	t.Builtin = slices.DeleteFunc(t.Builtin, func(kind *Kind) bool {
		return kind == t.StoredValue || kind == t.PointerValue
	})
}

func (t *Table) add(kind *Kind) *Kind {
	kind.Index = len(t.All)
	kind.Scale = max(kind.Scale, 1)
	if t.late != nil {
		kind.Index += len(t.late.kinds)
		t.late.kinds = append(t.late.kinds, kind)
	} else {
		t.All = append(t.All, kind)
	}
	return kind
}

func (t *Table) builtin(name, plural, identifier string, parent *Kind, traits traits) *Kind {
	kind := t.add(&Kind{Name: name, Plural: plural, Identifier: identifier, Parent: parent, traits: traits})
	t.Builtin = append(t.Builtin, kind)
	return kind
}

// OtherNames gives the older names of a built-in kind. One whose name has two words can be written with a hyphen.
func (t *Table) OtherNames(kind *Kind) []string {
	switch {
	case kind == t.Text:
		return []string{"indexed text"}
	case kind == t.Action:
		return []string{"stored action"}
	case strings.Count(kind.Name, " ") == 1:
		return []string{strings.Replace(kind.Name, " ", "-", 1)}
	}
	return nil
}

// Declare creates a base kind. The parent is an object kind, or Value for a
// kind of value, which becomes an enumeration or a unit later.
func (t *Table) Declare(name, plural string, words lexer.Span, parent *Kind) *Kind {
	kind := t.add(&Kind{Name: name, Plural: plural, Words: words, Parent: t.UnderstandableValue})
	if parent.IsObject() {
		kind.traits = objectTrait
		t.SetParent(kind, parent)
	}
	return kind
}

// SetParent moves an object kind under another. The caller rules out cycles.
func (t *Table) SetParent(kind, parent *Kind) {
	if old := kind.Parent; old.IsObject() {
		old.Subkinds = slices.DeleteFunc(old.Subkinds, func(other *Kind) bool { return other == kind })
	}
	kind.Parent = parent
	parent.Subkinds = append(parent.Subkinds, kind)
}

// IsUndecided reports whether kind is a new kind of value with no values or notation yet.
func (t *Table) IsUndecided(kind *Kind) bool {
	return kind.Is(Base) && kind.Parent == t.UnderstandableValue && kind != t.TruthState && kind.Kit == nil
}

// MakeEnumerated turns a new kind of value into an enumeration.
func (t *Table) MakeEnumerated(kind *Kind) {
	kind.Parent = t.EnumeratedValue
	kind.traits |= enumeratedTrait
}

// MakeUnit turns a new kind of value into a unit, stored as a real number if floating is set.
func (t *Table) MakeUnit(kind *Kind, floating bool) {
	if !kind.IsArithmetic() {
		t.addDimension(kind)
	}
	kind.traits |= arithmeticTrait
	if floating {
		kind.traits |= realTrait
	}
	kind.Parent = t.ArithmeticValue
	if kind.IsReal() {
		kind.Parent = t.RealArithmeticValue
	}
}

// Construct returns the kind of the given form and terms. A nil term means nothing.
func (t *Table) Construct(form Form, terms ...*Kind) *Kind {
	var buffer [32]byte
	key := append(buffer[:0], byte(form))
	for _, term := range terms {
		key = binary.AppendUvarint(key, uint64(t.orNothing(term).Index))
	}
	if kind := t.find(key); kind != nil {
		return kind
	}
	kind := &Kind{Form: form, Terms: make([]*Kind, len(terms)), Parent: t.StoredValue}
	for index, term := range terms {
		kind.Terms[index] = t.orNothing(term)
		kind.traits |= kind.Terms[index].traits & genericTrait
	}
	switch form {
	case List, Relation, Combination:
		kind.Parent = t.PointerValue
		kind.traits |= heapTrait
	case Phrase, Rule, Rulebook:
		kind.Parent = t.SayableValue
	}
	return t.keep(string(key), kind)
}

func (t *Table) orNothing(kind *Kind) *Kind {
	if kind == nil {
		return t.Nothing
	}
	return kind
}

// ListOf returns the kind "list of entry".
func (t *Table) ListOf(entry *Kind) *Kind { return t.Construct(List, entry) }

// DescriptionOf returns the kind "description of described".
func (t *Table) DescriptionOf(described *Kind) *Kind { return t.Construct(Description, described) }

// PlainRule returns the kind that "rule" means by itself: based on actions, producing nothing.
func (t *Table) PlainRule() *Kind { return t.Construct(Rule, t.ActionName, t.Nothing) }

// Variable returns the kind variable with the given letter. With a bound, it
// is the declaration "bound of kind K"; with nil, it is a plain use of K.
func (t *Table) Variable(letter byte, bound *Kind) *Kind {
	key := []byte{byte(Variable), letter}
	if bound != nil {
		key = binary.AppendUvarint(key, uint64(bound.Index))
	}
	if kind, found := t.constructed[string(key)]; found {
		return kind
	}
	kind := &Kind{Form: Variable, Letter: letter, Declares: bound != nil, Parent: bound, traits: genericTrait}
	return t.keep(string(key), kind)
}
