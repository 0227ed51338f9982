package english

// conjugateAuxiliary returns the forms of a modal verb or a contraction, or nil
// for any other verb.
func conjugateAuxiliary(infinitive string) *Conjugation {
	verb := Conjugation{Infinitive: infinitive, PresentParticiple: infinitive, PastParticiple: infinitive, Modal: true}
	switch infinitive {
	case "could", "may", "might", "must", "should", "would":
		verb.Positive = modalForms(infinitive)
		verb.Negative = modalForms(infinitive + " not")
	case "couldn't", "mayn't", "mightn't", "mustn't", "shouldn't", "wouldn't":
		verb.Positive = modalForms(infinitive)
	case "can't":
		verb.Positive = [TenseCount]Persons{
			everyone("can't"), everyone("couldn't"), agreeing("hasn't been able to", "haven't been able to"),
			everyone("hadn't been able to"), everyone("won't be able to"),
		}
	case "don't":
		past := everyone("didn't")
		verb.Positive = [TenseCount]Persons{agreeing("doesn't", "don't"), past, past, past, everyone("won't")}
	case "won't":
		past := everyone("wouldn't")
		verb.Positive = [TenseCount]Persons{everyone("won't"), past, past, past, everyone("won't")}
	case "haven't":
		past := everyone("hadn't")
		verb.Modal = false
		verb.Positive = [TenseCount]Persons{agreeing("hasn't", "haven't"), past, past, past, everyone("won't have")}
	case "aren't":
		verb.Modal = false
		verb.Positive = [TenseCount]Persons{
			byPerson("am not", "isn't", "aren't"), byPerson("wasn't", "wasn't", "weren't"),
			agreeing("hasn't been", "haven't been"), everyone("hadn't been"), everyone("won't be"),
		}
	case "'re":
		verb.Modal = false
		verb.PresentParticiple = "being"
		verb.PastParticiple = "been"
		verb.Positive = [TenseCount]Persons{
			byPerson("'m", "'s", "'re"), byPerson(" was", " was", " were"),
			agreeing("'s been", "'ve been"), everyone("'d been"), everyone("'ll be"),
		}
		verb.Negative = [TenseCount]Persons{
			byPerson("'m not", "'s not", "'re not"), byPerson(" wasn't", " wasn't", " weren't"),
			agreeing("'s not been", "'ve not been"), everyone("'d not been"), everyone("'ll not be"),
		}
	case "'ve":
		verb.Modal = false
		verb.PresentParticiple = "having"
		verb.PastParticiple = "had"
		verb.Positive = [TenseCount]Persons{
			agreeing("'s", "'ve"), everyone(" had"),
			agreeing("'s had", "'ve had"), everyone("'d had"), everyone("'ll have"),
		}
		verb.Negative = [TenseCount]Persons{
			agreeing("'s not", "'ve not"), everyone(" hadn't"),
			agreeing("'s not had", "'ve not had"), everyone("'d not had"), everyone("'ll not have"),
		}
	default:
		return nil
	}
	// A form that is already negative has no further negation.
	if verb.Negative[Present][ThirdPlural] == "" {
		verb.Negative = verb.Positive
	}
	result := verb
	return &result
}

func modalForms(modal string) [TenseCount]Persons {
	present := everyone(modal)
	past := everyone(modal + " have")
	return [TenseCount]Persons{present, past, past, past, present}
}
