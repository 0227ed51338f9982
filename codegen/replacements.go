package codegen

import (
	"path"
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/inter/i6"
	"nib/problems"
)

// bypassed lists the routines that are part of the working of Inform's run-time, and that ours offers to other people's
// Inform 6 but does not go through itself. So are all the routines in the files called compatibility.i6.
var bypassed = []string{
	"AddToScope", "BlkValueGetLongBlock", "BlkValueWeakKind", "ExistsTableLookUpCorr", "KindAtomic", "KindBaseArity",
	"KindBaseTerm", "KOVComparisonFunction", "KOVIsBlockValue", "LanguageContraction", "LIST_OF_TY_FindItem", "MstVO",
	"NounWord", "ObjectTreeIterator", "ParseTokenStopped", "PrepositionChain", "PronounNoticeHeldObjects",
	"REAL_NUMBER_TY_Approximate", "REAL_NUMBER_TY_Cube_Root", "REAL_NUMBER_TY_Remainder", "Relation_TestVtoV", "RunTimeError",
	"SetSortDomain", "TEXT_TY_Concatenate", "TEXT_TY_ExpandIfPerishable", "TEXT_TY_Replace_RE", "TEXT_TY_ReplaceText",
	"TEXT_TY_Temporarily_Transmute", "TEXT_TY_Untransmute", "VM_AllocateMemory", "VM_FreeMemory", "VM_LowerToUpperCase", "WriteListR",
}

// announceReplacement defines REPLACED__Name, so that the run-time can take a short cut
// past a routine except where a story has its own.
func announceReplacement(unit *emit.Unit, replaced string) {
	if name := "REPLACED__" + replaced; unit.Lookup(name) == nil {
		unit.Define(inter.Constant(name, unit.Number(1)))
	}
}

// redirectSynonyms honours the replacement of a routine that the run-time calls by another name than Inform's.
func redirectSynonyms(unit *emit.Unit, library, included []*i6.File) {
	var synonyms map[string]string
	for _, file := range included {
		for _, name := range file.Replacing {
			if synonyms == nil {
				synonyms = i6.Synonyms(library)
			}
			ours, found := synonyms[strings.ToLower(name)]
			if !found {
				continue
			}
			if replacement := unit.Lookup(name); replacement != nil && replacement.Sort == inter.SortRoutine {
				unit.Redirect(ours, name)
			}
		}
	}
}

// checkIdleReplacements looks at each "replacing" that linking did not reach. That is harmless if the story has no
// use for the original either. If Inform's run-time might have called it, the story would not play as was meant.
func checkIdleReplacements(unit *emit.Unit, library, included []*i6.File) {
	for _, inclusion := range unit.Story.Inclusions {
		name := inclusion.Replacing
		if name == "" || unit.Reached(name) {
			continue
		}
		switch text := unit.Story.Text; {
		case !hasCallPoint(name, library, included):
			text.Report(problems.ReplacementUnsupported, inclusion.Sentence.Span, "This replaces '%s', which nib's run-time "+
				"never calls. If Inform's does, the story would not play as was meant; if not, leave the inclusion out.", name)
		case inclusion.Sentence.Extension == nil:
			text.Warn(problems.ReplacementUnused, inclusion.Sentence.Span,
				"This replaces '%s', but nothing in this story uses that, so the replacement has no effect.", name)
		}
	}
}

// hasCallPoint reports whether a name has an original, which would be used here whenever it is under Inform.
func hasCallPoint(name string, library, included []*i6.File) bool {
	isName := func(other string) bool { return inter.SameName(name, other) }
	defines := func(file *i6.File) bool {
		return slices.ContainsFunc(file.Names(), isName) && !slices.ContainsFunc(file.Replacing, isName)
	}
	index := slices.IndexFunc(library, defines)
	if index < 0 {
		return slices.ContainsFunc(included, defines)
	}
	if path.Base(library[index].Source.Name) == "compatibility.i6" {
		_, isSynonym := i6.Synonyms(library[index : index+1])[strings.ToLower(name)]
		return isSynonym
	}
	return !slices.ContainsFunc(bypassed, isName)
}
