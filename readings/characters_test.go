package readings

import (
	"testing"

	"nib/model"
)

func TestOfficialCharacterNamesNeedTheOption(t *testing.T) {
	option := &model.UseOption{Declaration: model.Declaration{Name: namesOption}}
	lexicon := &Lexicon{story: &model.Story{UseOptions: []*model.UseOption{option}}}
	if _, found := lexicon.officialCharacter("greek small letter omega"); found {
		t.Error("a name was known before the option was in force")
	}
	option.Active = true
	if character, _ := lexicon.officialCharacter("greek small letter omega"); character != 'ω' {
		t.Errorf("got %q, want ω", character)
	}
	if _, found := lexicon.officialCharacter("<control>"); found {
		t.Error("a label was taken for a name")
	}
}
