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
	// Unlike the kind's String, this keeps the capitals that a nameless thing is printed with.
	return s.domain().Name
}

// discussion is what recent sentences have been about. It lasts through headings, rules and other declarations.
type discussion struct {
	extension *sentences.Extension
	// subject owns a bare text or property, and is where "here" is and where "East is ..."
	// starts from. Object is what "it" means. After "In the box is a cup", they are the box and the cup.
	subject, object subject
	// direction is set after "The Yard is north".
	direction *model.Instance
	// several is set after a sentence about a list, which "they" cannot stand for.
	several bool
	// lost is set after a faulty sentence, when there is no telling what "it" means.
	lost bool
}

// enter forgets the topic at the start and the end of an extension.
func (d *discussion) enter(sentence *sentences.Sentence) {
	if sentence.Extension != d.extension {
		*d = discussion{extension: sentence.Extension}
	}
}

// discuss moves the topic on, after a sentence has coupled two lists of terms.
func (a *assertion) discuss(subjects, objects []*term) {
	a.topic.several = len(subjects) > 1 || subjects[0].count > 1
	if first := subjects[0].discussed(); len(subjects) == 1 && first.exists() {
		a.topic.lost = false
		a.topic.object = first
		if findEvery(objects) == nil && (!subjects[0].every || objects == nil) {
			a.topic.subject = first
			a.space.Discussed(first.instance, a.sentence)
		}
	}
	if len(objects) == 1 && objects[0].isPlainInstance() {
		a.topic.object = objects[0].discussed()
	}
}

// isPlainInstance reports whether a term stands for one instance, and says no more about it than its name or its kind.
func (t *term) isPlainInstance() bool {
	if t.head == instanceHead {
		return !t.hadSettings
	}
	return len(t.made) == 1 && len(t.qualities)+len(t.settings) == 0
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
		return subject{instance: t.links[0].targets[0].discussed().instance}
	}
	return subject{}
}
