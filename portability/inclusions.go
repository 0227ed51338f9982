package portability

import (
	"regexp"
	"slices"
	"strings"

	"nib/inter/i6"
	"nib/leniencies"
	"nib/model"
)

// inclusions finds the Inform 6 that inform6 takes and Inform does not.
func (s survey) inclusions() {
	for _, inclusion := range s.Inclusions {
		if inclusion.Sentence == nil || inclusion.Sentence.InLibrary() {
			continue
		}
		code, _ := s.Text.Inform6(inclusion.Code.Start)
		directives := i6.Directives(code)
		if slices.ContainsFunc(directives, func(d i6.Directive) bool { return d.Keyword == "replace" }) {
			s.Text.Lenient(leniencies.ReplaceDirective, inclusion.Code)
		} else {
			s.redefinitions(inclusion, directives)
		}
		words := i6.Words(code)
		for index := 1; index+1 < len(words); index++ {
			if words[index].Text == "glk" && words[index-1].Text != "@" && words[index+1].Text == "(" {
				s.Text.Lenient(leniencies.GlkFunction, inclusion.Code)
				break
			}
		}
		// Outside a definition, Inform has no routine from which to call a phrase.
		for _, quoted := range regexp.MustCompile(`(?m)^[^!\n]*?\(\+(.+?)\+\)`).FindAllStringSubmatch(code, -1) {
			words := s.Text.LexString(quoted[1], inclusion.Code)
			scope := &model.Scope{Sentence: inclusion.Sentence}
			if _, isCall := s.checker.TryValue(scope, words, nil).(*model.Call); isCall && s.checker.TryConstant(scope, words, nil) == nil {
				s.Text.Lenient(leniencies.PhraseInInclusion, inclusion.Code)
			}
		}
	}
}

// versions finds each request for an extension that was met by another major version, which Inform takes to be incompatible.
func (s survey) versions() {
	major := func(version string) string {
		return version[:strings.IndexAny(version+".", "./")]
	}
	for _, extension := range s.Outline.Extensions {
		request, found := s.Text.Match(extension.IncludedAt, "include version ... of ...")
		if found && !extension.Library && major(s.Text.String(request[0])) != major(extension.Version) {
			s.Text.Lenient(leniencies.OtherMajorVersion, request[0])
		}
	}
}
