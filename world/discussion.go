package world

import (
	"nib/kinds"
	"nib/model"
	"nib/sentences"
)

// subject is what an inference can be about: an instance, or else a kind.
type subject struct {
	instance *model.Instance
	kind     *kinds.Kind
}

func (s subject) exists() bool {
	return s != subject{}
}

// domain is the kind itself, or the kind of the instance.
func (s subject) domain() *kinds.Kind {
	if s.instance != nil {
		return s.instance.Kind
	}
	return s.kind
}

func (s subject) String() string {
	if s.instance != nil && s.instance.Name != "" {
		return s.instance.Name
	}
	return s.domain().String()
}

// discussion is what recent sentences have been about.
type discussion struct {
	heading *sentences.Heading
	// subject is where "here" is and where "East is ..." starts from, and
	// object is what "it" means.
	subject, object subject
	// several is set after a sentence about a list, which "they" cannot stand for.
	several bool
	// lost is set after a faulty sentence, when there is no telling what "it" means.
	lost bool
}

// enter forgets the topic at each new heading.
func (d *discussion) enter(heading *sentences.Heading) {
	if heading != d.heading {
		*d = discussion{heading: heading}
	}
}

// discuss moves the topic on, after a sentence has coupled two lists of terms.
func (a *assertion) discuss(subjects, objects []*term) {
	a.topic.several = len(subjects) > 1 || subjects[0].count > 1
	if first := subjects[0].discussed(); len(subjects) == 1 && first.exists() {
		a.topic.lost = false
		a.topic.subject = first
		a.topic.object = first
		a.space.Discussed(first.instance, a.sentence)
	}
	if len(objects) == 1 && objects[0].head == instanceHead && len(objects[0].qualities) == 0 ||
		len(objects) == 1 && len(objects[0].made) == 1 {
		a.topic.object = objects[0].discussed()
	}
}

// discussed is what a term brings into the discussion: for "in the Lab", the Lab.
func (t *term) discussed() subject {
	switch {
	case len(t.made) == 1:
		return subject{instance: t.made[0]}
	case t.head == instanceHead:
		return subject{instance: t.instance}
	case t.head == kindHead && len(t.made) == 0:
		return subject{kind: t.kind}
	case t.head == noHead && len(t.links) == 1 && len(t.links[0].targets) == 1:
		return subject{instance: t.links[0].targets[0].instance}
	}
	return subject{}
}
