package typecheck

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/slab"
)

// spares are what the commonest parts of typed trees are made from.
type spares struct {
	named        slab.Of[model.Named]
	literals     slab.Of[model.Literal]
	locals       slab.Of[model.LocalValue]
	variables    slab.Of[model.VariableValue]
	texts        slab.Of[model.Text]
	descriptions slab.Of[model.Description]
	bound        slab.Of[model.Bound]
	relates      slab.Of[model.Relates]
	calls        slab.Of[model.Call]
	invocations  slab.Of[model.Invocation]
	dos          slab.Of[model.Do]
	ifs          slab.Of[model.If]

	valueLists     slab.Of[model.Expression]
	callLists      slab.Of[*model.Call]
	choiceLists    slab.Of[*model.Invocation]
	argumentLists  slab.Of[model.Argument]
	statementLists slab.Of[model.Statement]
}

func (e *Environment) namedValue(entity model.Entity, kind *kinds.Kind, span lexer.Span) *model.Named {
	value := e.spare.named.New()
	value.Of, value.At, value.Entity = kind, span, entity
	return value
}

func (e *Environment) literal(kind *kinds.Kind, number int, span lexer.Span) *model.Literal {
	value := e.spare.literals.New()
	value.Of, value.At, value.Value = kind, span, int32(number)
	return value
}

func (e *Environment) localValue(local *model.Local, span lexer.Span) *model.LocalValue {
	value := e.spare.locals.New()
	value.Of, value.At, value.Local = local.Kind, span, local
	return value
}

func (e *Environment) variableValue(variable *model.Variable, span lexer.Span) model.Expression {
	value := e.spare.variables.New()
	value.Of, value.At, value.Variable = variable.Kind, span, variable
	return value
}
