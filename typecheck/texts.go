package typecheck

import (
	"slices"

	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// text: quoted ("(" letter ")")?
func (c *Checker) addText(r *reading, span lexer.Span) bool {
	if span.Len() == 1 {
		r.add(c.newText(span))
		return true
	}
	quoted, letter, lettered := c.cutResponseLetter(span)
	if !lettered || quoted.Len() != 1 {
		return false
	}
	response, fault := c.responseAt(quoted, letter)
	if response == nil {
		r.fail(fault)
	} else {
		r.add(&model.Text{Typed: typed(c.kinds.Text, quoted), Response: response})
	}
	return true
}

func (c *Checker) newText(quoted lexer.Span) *model.Text {
	text := c.spare.texts.New()
	text.Typed = typed(c.kinds.Text, quoted)
	switch {
	case !c.text.Has(quoted.Start, lexer.WithSubstitution):
		text.Plain = c.printed(c.text.Quoted(quoted.Start), quoted.Start)
	case !c.body.active:
		c.unread[text] = c.scope
	}
	return text
}

// printed gives a literal run of a quoted word as the player sees it.
func (c *Checker) printed(run string, word int32) string {
	if c.isInStory() && english.HasNumberPlural(run) {
		c.text.Warn(problems.NumberApostrophe, lexer.One(word), "An apostrophe after a digit is printed as a double quotation mark. "+
			"Write [']s to keep it.")
	}
	return english.ConvertApostrophes(run)
}

func (c *Checker) responseAt(quoted lexer.Span, letter int) (*model.Response, *Fault) {
	rule := c.scope.Rule
	if rule == nil || rule.Name == "" {
		return nil, faultf(problems.ResponseContextWrong, quoted,
			"A text can be given a response letter only in a rule that has a name.")
	}
	if letter >= len(rule.Responses) || rule.Responses[letter] == nil {
		c.mustBeAlone()
	}
	for len(rule.Responses) <= letter {
		rule.Responses = append(rule.Responses, nil)
	}
	if rule.Responses[letter] == nil {
		rule.Responses[letter] = model.Add(&c.Story.Responses,
			&model.Response{Rule: rule, Letter: byte('A' + letter), Original: quoted})
	}
	response := rule.Responses[letter]
	if response.Original != quoted && !response.Original.Empty() {
		return nil, faultf(problems.ResponseDuplicated, quoted,
			"This rule already has a response (%c). Each letter can be used only once.", 'A'+letter)
	}
	return response, nil
}

// acceptText reads the substitutions of a text, or puts that off until the phrases are known.
func (c *Checker) acceptText(text *model.Text) {
	if response := text.Response; response != nil {
		c.readResponse(response)
		text.Plain, text.Items = response.Value.Plain, response.Value.Items
		return
	}
	if c.unreadByAll[text] != nil {
		// Other definitions may have it too.
		c.mustBeAlone()
	}
	if text.Items != nil || text.At.Len() != 1 || !c.text.Has(text.At.Start, lexer.WithSubstitution) {
		return
	}
	if !c.phrasesDone {
		c.owed = append(c.owed, text)
		return
	}
	scope := c.unread[text]
	delete(c.unread, text)
	c.readText(text, scope)
}

// readText reads the substitutions of a text, in the scope where it was met unless that is nil.
func (c *Checker) readText(text *model.Text, scope *model.Scope) {
	if scope != nil {
		defer c.leave(c.enter(scope))
	}
	if !c.body.active {
		defer c.endBody(c.beginBody())
	}
	defer c.retire(len(c.scope.Locals))
	defer func(outer bool) { c.body.inTextValue = outer }(c.body.inTextValue)
	c.body.inTextValue = true
	text.Items = c.appendQuoted([]model.SayItem{}, text.At.Start)
	c.checkStructure(text.Items, text.At)
}

// readResponse reads the text that a response starts with, where its rule says it.
func (c *Checker) readResponse(response *model.Response) {
	if response.Value != nil {
		return
	}
	there := *c.scope
	there.Locals = slices.Clip(there.Locals)
	c.responseScopes[response] = &there
	written := response.Replacement
	if written.Empty() {
		written = response.Original
	}
	response.Value = &model.Text{Typed: typed(c.kinds.Text, written)}
	if !written.Empty() {
		response.Value = c.newText(written.Take(1))
		c.acceptText(response.Value)
	}
}

// acceptRewording reads a text that "now" gives to a response. It will be
// printed by the response's rule, and so it uses that rule's locals.
func (c *Checker) acceptRewording(response *model.Response, text *model.Text) {
	if text.Items != nil || text.Response != nil || !c.text.Has(text.At.Start, lexer.WithSubstitution) {
		return
	}
	c.mustBeAlone()
	c.RuleBody(response.Rule)
	there := c.responseScopes[response]
	if there == nil {
		return
	}
	defer c.leave(c.enter(there))
	// The row is chosen, if at all, by the other rule.
	defer func(used lexer.Span) { c.body.entryUsed = used }(c.body.entryUsed)
	c.acceptText(text)
	text.Rewords = response
	response.Rewordings = append(response.Rewordings, text)
}
