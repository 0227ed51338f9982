package portability

import (
	"regexp"
	"strings"

	"nib/leniencies"
	"nib/model"
)

// inclusions finds each "(+ ... +)" that calls a phrase. Outside a definition, Inform has no routine to call it from.
func (s survey) inclusions() {
	for _, inclusion := range s.Inclusions {
		if inclusion.Sentence == nil || inclusion.Sentence.InLibrary() {
			continue
		}
		code, _ := s.Text.Inform6(inclusion.Code.Start)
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
