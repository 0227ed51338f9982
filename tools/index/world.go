package index

import (
	"fmt"
	"strconv"
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

func anchorOf(instance *model.Instance) string { return "object-" + strconv.Itoa(instance.Index) }

func nameOf(instance *model.Instance) string {
	if instance.Name == "" {
		return instance.Kind.Name
	}
	return instance.Name
}

// world lists each room with its exits and contents, and then what starts in none.
func (s *site) world() []entry {
	known := &s.story.Known
	var entries []entry
	regions, elsewhere := entry{title: "Regions", unlisted: true}, entry{title: "Not in any one room", unlisted: true}
	for _, object := range s.story.Objects {
		switch kind := object.Kind; {
		case kind.Within(known.Room):
			entries = append(entries, s.object(object))
		case kind.Within(known.Region):
			regions.children = append(regions.children, s.object(object))
		case object.Place.Holder == nil && !kind.Within(known.Direction):
			elsewhere.children = append(elsewhere.children, s.object(object))
		}
	}
	for _, group := range []entry{regions, elsewhere} {
		if len(group.children) > 0 {
			entries = append(entries, group)
		}
	}
	return entries
}

func (s *site) object(object *model.Instance) entry {
	place := &object.Place
	details := []string{
		object.Kind.Name, when(place.Worn, "worn"), when(place.IsPart, "part"), when(place.Everywhere, "everywhere"),
		when(object == s.story.Known.StartRoom, "where play begins"),
	}
	for _, where := range append([]*model.Instance{place.Region}, place.FoundIn...) {
		if where != nil {
			details = append(details, "in "+nameOf(where))
		}
	}
	for _, side := range place.Sides {
		details = append(details, side.Direction.Name+" from "+nameOf(side.To))
	}
	for _, exit := range place.Exits {
		if exit.To != nil {
			details = append(details, exit.Direction.Name+" to "+nameOf(exit.To))
		}
	}
	made := entry{title: nameOf(object), detail: joined(details...), at: spanOf(object.Sentence), anchor: anchorOf(object)}
	for _, inner := range place.Contents {
		made.children = append(made.children, s.object(inner))
	}
	for _, part := range place.Parts {
		made.children = append(made.children, s.object(part))
	}
	return made
}

func (s *site) kinds() []entry {
	entries := []entry{s.kind(s.story.Kinds.Object)}
	for _, kind := range s.story.Kinds.All {
		if kind.Is(kinds.Base) && !kind.IsObject() {
			entries = append(entries, s.kind(kind))
		}
	}
	return entries
}

func (s *site) kind(kind *kinds.Kind) entry {
	facts := s.story.Facts(kind)
	made := entry{title: kind.Name, at: spanOf(facts.Sentence)}
	switch {
	case kind.IsObject():
		made.detail = fmt.Sprintf("%d in the story", len(facts.Instances))
	case kind.IsEnumerated():
		var names []string
		for _, instance := range facts.Instances {
			names = append(names, instance.Name)
		}
		made.detail = joined(names...)
	case kind.IsArithmetic() && kind.Dimensions() != kind.Name:
		made.detail = kind.Dimensions()
	}
	made.children = s.specification(facts.Specification)
	for _, property := range facts.Provides {
		if !property.Negated && property.Name != "" {
			made.children = append(made.children, propertyEntry(property))
		}
	}
	for _, subkind := range kind.Subkinds {
		made.children = append(made.children, s.kind(subkind))
	}
	return made
}

func propertyEntry(property *model.Property) entry {
	made := entry{title: property.Name, detail: "property: " + property.Kind.String(), at: spanOf(property.Sentence)}
	if property.EitherOr {
		made.detail = "either/or property"
	}
	if property.Negation != nil {
		made.title += " or " + property.Negation.Name
	}
	return made
}

func (s *site) scenes() []entry {
	var entries []entry
	for _, scene := range s.story.Facts(s.story.Kinds.Scene).Instances {
		made := entry{title: scene.Name, at: spanOf(scene.Sentence)}
		for index, end := range scene.Scene.Ends {
			made.children = append(made.children, s.sceneEnd(index, end))
		}
		entries = append(entries, made)
	}
	return entries
}

func endWording(index int, end *model.SceneEnd) string {
	if index == 0 {
		return "begins"
	}
	return strings.TrimSpace("ends " + end.Name)
}

func (s *site) sceneEnd(index int, end *model.SceneEnd) entry {
	made := entry{title: endWording(index, end), unlisted: true, numbered: true}
	causes := []string{when(end.WithPlay, "when play begins")}
	if end.Scope != nil && end.When != nil {
		made.at = spanOf(end.Scope.Sentence)
		if _, condition, found := s.story.Text.Cut(made.at, "when"); found {
			causes = append(causes, "when "+s.story.Text.String(condition))
		}
	}
	for _, anchor := range end.Anchors {
		causes = append(causes, "when "+anchor.Scene.Name+" "+endWording(anchor.End, anchor.Scene.Scene.Ends[anchor.End]))
	}
	if made.detail = joined(causes...); made.detail == "" {
		made.detail = "never"
	}
	if end.Rulebook != nil {
		made.children = s.rules(end.Rulebook.Rules)
	}
	return made
}

func (s *site) relations() []entry {
	forms := [...]string{
		model.Implicit: "built in", model.OneToOne: "one to one", model.OneToVarious: "one to various",
		model.VariousToOne: "various to one", model.VariousToVarious: "various to various",
		model.SymmetricOneToOne: "one to another", model.SymmetricVarious: "to each other",
		model.Equivalence: "in groups", model.Conditional: "when a condition holds",
	}
	verbs := map[*model.Relation][]entry{}
	for _, verb := range s.story.Verbs {
		made := entry{title: "to " + verb.Name, detail: when(verb.Sense.Reversed, "reversed"), at: spanOf(verb.Sentence)}
		verbs[verb.Sense.Relation] = append(verbs[verb.Sense.Relation], made)
	}
	var entries []entry
	for _, relation := range s.story.Relations {
		entries = append(entries, entry{
			title:    relation.Name + " relation",
			detail:   joined(relation.Left.PluralString()+" to "+relation.Right.PluralString(), forms[relation.Form]),
			at:       spanOf(relation.Sentence),
			children: verbs[relation],
		})
	}
	return entries
}

// shownRows keeps a page of very long tables quick to open. The source has the rest.
const shownRows = 200

func (s *site) tables() []entry {
	var entries []entry
	for _, table := range s.story.Tables {
		made := entry{title: table.Name, detail: fmt.Sprintf("%d rows", table.Rows), at: spanOf(table.Sentence)}
		if table.Rows > shownRows {
			made.detail += fmt.Sprintf(", of which the first %d are shown", shownRows)
		}
		made.grid = make([][]string, 1+min(table.Rows, shownRows))
		for _, column := range table.Columns {
			made.grid[0] = append(made.grid[0], column.Column.Name+" ("+column.Kind.String()+")")
			for row := range len(made.grid) - 1 {
				cell := "--"
				if row < len(column.Words) && !column.Words[row].Empty() {
					cell = s.story.Text.String(column.Words[row])
				}
				made.grid[row+1] = append(made.grid[row+1], cell)
			}
		}
		entries = append(entries, made)
	}
	return entries
}

// specification is what the source says of a kind or an action for the sake of the index, if anything.
func (s *site) specification(words lexer.Span) []entry {
	if words.Empty() {
		return nil
	}
	return []entry{{title: strings.Trim(s.story.Text.String(words), `"`), unlisted: true}}
}
