package typecheck

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// LocalNamed finds the innermost local with the given name, or nil.
func (e *Environment) LocalNamed(scope *model.Scope, name lexer.Span) *model.Local {
	name = e.text.StripThe(name)
	for _, local := range slices.Backward(scope.Locals) {
		if local.Name.Len() >= name.Len() && e.text.Equal(e.text.StripArticle(local.Name), name) {
			return local
		}
	}
	if scope.It != nil && name.Len() == 1 && e.text.IsAny(name.Start, "it", "he", "she", "they", "him", "her", "them") {
		return scope.It
	}
	return nil
}

// DeclareLocal adds a local to a scope.
func (c *Checker) DeclareLocal(scope *model.Scope, name lexer.Span, kind *kinds.Kind) *model.Local {
	local := &model.Local{Name: c.text.StripArticle(name), Kind: kind}
	c.admit(scope, local)
	return local
}

func (c *Checker) admit(scope *model.Scope, local *model.Local) {
	local.Shadows = c.LocalNamed(scope, local.Name) != nil
	scope.Locals = append(scope.Locals, local)
	c.forget()
}

// retire takes the newest locals out of scope, leaving the given number. Their
// places are not reused, since a copy of the scope may still see them.
func (c *Checker) retire(count int) {
	if c.Story.Allows(features.LocalOutlivesBlock) && count < len(c.scope.Locals) {
		c.body.outlived = append(c.body.outlived, c.scope.Locals[count:]...)
	}
	c.Retire(c.scope, count)
}

// outlivedLocal finds a local that legacy source uses after the end of its block, or nil.
func (c *Checker) outlivedLocal(name lexer.Span) *model.Local {
	if len(c.body.outlived) == 0 {
		return nil
	}
	return c.LocalNamed(&model.Scope{Locals: c.body.outlived}, name)
}

// revive makes a new local the same as an outlived one of its name, since each arm of an "if" may "let" it.
func (c *Checker) revive(made *model.LocalValue) {
	earlier := c.outlivedLocal(made.Local.Name)
	switch {
	case earlier == nil || earlier.Protected:
	case earlier.Kind == made.Local.Kind:
		made.Local = earlier
	case earlier.Kind.IsObject() && made.Local.Kind.IsObject():
		earlier.Kind = c.kinds.Join(earlier.Kind, made.Local.Kind)
		made.Local = earlier
	}
}

// calledLocal finds or makes the local of "(called name)". Callings of one name
// share a local if they can, as in "A (called X) ... or B (called X) ...".
func (c *Checker) calledLocal(name lexer.Span, kind *kinds.Kind) (*model.Local, *Fault) {
	bare := c.text.StripArticle(name)
	switch {
	case c.text.SpanFlags(bare)&lexer.Opener != 0 && !c.Tolerates(leniencies.StrayBrackets, bare):
		return nil, nil
	case bare.Len() == 1 && c.text.Says(bare, "the"):
		return nil, faultf(problems.CalledThe, name, "'%v' cannot be a name, since it begins so many other names.", name)
	case c.text.Find(bare, "-") != lexer.NotFound:
		return nil, faultf(problems.CalledWithDash, name,
			"The name '%v' has a dash in it. A calling takes its kind from what it names, so only the name is needed.", name)
	}
	if named := c.Lexicon.BaseKind(bare); named != nil && !named.IsObject() && c.Story.Facts(named).Property == nil &&
		!c.Story.Allows(features.CalledAsKind) {
		return nil, faultf(problems.CalledOverloaded, name,
			"'%v' is already the name of a kind, so nothing else can be called that.", bare)
	}
	local := c.LocalNamed(c.scope, bare)
	switch {
	case local == nil || local == c.scope.It:
	case local.Name == bare:
		return local, nil
	case local.Kind.IsObject() && kind.IsObject():
		local.Kind = c.kinds.Join(local.Kind, kind)
		return local, nil
	case local.Kind == kind:
		return local, nil
	}
	return c.DeclareLocal(c.scope, bare, kind), nil
}

// isNewName reports whether a span could name a new local.
func (e *Environment) isNewName(span lexer.Span) bool {
	flags := e.text.SpanFlags(span)
	return flags&(lexer.QuotedText|lexer.Punctuation|lexer.Inform6) == 0 && (span.Len() != 1 || flags&lexer.Number == 0)
}

// kindForLet widens a kind of object to thing, room or the like, so that the variable can later hold others.
func (e *Environment) kindForLet(kind *kinds.Kind) *kinds.Kind {
	for kind.IsObject() && kind != e.kinds.Object && kind.Parent != e.kinds.Object {
		kind = kind.Parent
	}
	return kind
}

// Retire takes the newest locals of a scope away again, leaving the given number.
// A hook uses it to undo the callings of a reading that came to nothing.
func (c *Checker) Retire(scope *model.Scope, count int) {
	if len(scope.Locals) > count {
		scope.Locals = scope.Locals[:count:count]
		c.forget()
	}
}
