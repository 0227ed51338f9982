package declarations

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/world"
)

// map-hints: "index map with" hints
func (r *Reader) claimMapHints(sentence *sentences.Sentence) bool {
	hints, found := r.text.CutPrefix(sentence.Span, "index map with")
	if !found {
		return false
	}
	r.world.Later(world.Completed, sentence, func() {
		for _, item := range r.text.Split(hints, lexer.Commas|lexer.And) {
			if hint, valid := r.readMapHint(r.text.StripArticle(item), sentence); valid {
				r.story.Publication.MapHints = append(r.story.Publication.MapHints, hint)
			}
		}
	})
	return true
}

func (r *Reader) readMapHint(span lexer.Span, sentence *sentences.Sentence) (model.MapHint, bool) {
	if r.text.Says(span, "eps file") {
		return model.MapHint{Setting: "eps file"}, true
	}
	if parts, found := r.text.Match(span, "... mapped as ..."); found {
		hint := model.MapHint{Subject: r.directionNamed(parts[0], sentence), Direction: r.directionNamed(parts[1], sentence)}
		if hint.Subject == nil || hint.Direction == nil {
			return r.refuseHint(problems.MapDirectionClue, sentence, "Only one direction can be 'mapped as' another, not '%v'.", span)
		}
		return hint, true
	}
	if parts, found := r.text.Match(span, "... set to ..."); found {
		return r.readMapSetting(parts[0], parts[1], sentence)
	}
	if parts, found := r.text.Match(span, "rubric <text> ***"); found {
		return r.readRubric(parts[0], parts[1], sentence)
	}
	if parts, found := r.text.Match(span, "... mapped ..."); found {
		return r.readMapPlacement(parts[0], parts[1], sentence)
	}
	return r.refuseHint(problems.MapHintUnknown, sentence, "'%v' is not a hint that I know for the index map.", span)
}

func (r *Reader) refuseHint(code string, sentence *sentences.Sentence, format string, words lexer.Span) (model.MapHint, bool) {
	r.text.Report(code, sentence.Span, format, words)
	return model.MapHint{}, false
}

func (r *Reader) directionNamed(span lexer.Span, sentence *sentences.Sentence) *model.Instance {
	if instance := r.objectNamed(span, sentence); slices.Contains(r.story.Directions, instance) {
		return instance
	}
	return nil
}

// placement: room "mapped" (direction ("of" | "from") | "above" | "below") room
func (r *Reader) readMapPlacement(room, placement lexer.Span, sentence *sentences.Sentence) (model.MapHint, bool) {
	parts, found := r.text.Match(placement, "{above/below} ...")
	if found {
		vertical := map[string]string{"above": "up", "below": "down"}
		parts[0] = r.text.LexString(vertical[r.text.Folded(placement.Start)], placement)
	} else if parts, found = r.text.Match(placement, "... of/from ..."); !found {
		return r.refuseHint(problems.MapPlacement, sentence, "A room is mapped in a direction from another, not '%v'.", placement)
	}
	hint := model.MapHint{
		Subject:   r.objectNamed(room, sentence),
		Direction: r.directionNamed(parts[0], sentence),
		Other:     r.objectNamed(parts[1], sentence),
	}
	switch {
	case hint.Direction == nil:
		return r.refuseHint(problems.MapPlacementDirection, sentence, "'%v' is not a direction.", parts[0])
	case hint.Subject == nil || !hint.Subject.Kind.Within(r.story.Known.Room):
		return r.refuseHint(problems.MapFromNonRoom, sentence, "Only rooms are placed on the map, and '%v' is not one.", room)
	case hint.Other == nil || !hint.Other.Kind.Within(r.story.Known.Room):
		return r.refuseHint(problems.MapToNonRoom, sentence, "Only rooms are placed on the map, and '%v' is not one.", parts[1])
	case r.text.IsAny(parts[0].Start, "inside", "outside"):
		return r.refuseHint(problems.MapNonLateral, sentence, "'%v' has no place on the page. Use a compass direction.", parts[0])
	}
	return hint, true
}

// setting: name ("of" ("the first room" | "level" number | kind | object))? "set to" value
func (r *Reader) readMapSetting(setting, value lexer.Span, sentence *sentences.Sentence) (model.MapHint, bool) {
	name, owner, _ := r.text.Cut(setting, "of")
	if name.Len() != 1 || value.Len() != 1 {
		return r.refuseHint(problems.MapSettingTooLong, sentence,
			"A map setting and its value are one word each, unlike '%v'.", setting.Union(value))
	}
	hint := model.MapHint{Setting: r.text.Folded(name.Start), Value: r.text.Quoted(value.Start)}
	switch {
	case owner.Empty():
	case r.text.Matches(owner, "the? first room"):
		hint.Subject = r.story.Known.StartRoom
	case r.text.Matches(owner, "level <number>"), r.kindNamed(owner) != nil:
		hint.Setting += " of " + r.text.FoldedString(owner)
	default:
		if hint.Subject = r.objectNamed(owner, sentence); hint.Subject == nil {
			return r.refuseHint(problems.MapSettingOfUnknown, sentence, "'%v' is not a room, a region, a kind or a level.", owner)
		}
	}
	fits, known := r.fitsMapSetting(r.text.Folded(name.Start), value)
	if !known {
		return r.refuseHint(problems.MapSettingUnknown, sentence, "The map has no setting called '%v'.", name)
	} else if !fits {
		return r.refuseHint(problems.MapSettingTypeFailed, sentence,
			"'%v' is the wrong sort of value for this setting of the map.", value)
	}
	return hint, true
}

// fitsMapSetting goes by the last part of a setting's name, which says what sort of value it takes.
func (r *Reader) fitsMapSetting(name string, value lexer.Span) (fits, known bool) {
	switch name[strings.LastIndexByte(name, '-')+1:] {
	case "size", "width", "length", "thickness", "stiffness":
		return r.text.Has(value.Start, lexer.Number), true
	case "font", "colour", "title", "subtitle", "name", "shape":
		return r.isQuoted(value), true
	case "outline", "monochrome":
		return r.text.IsAny(value.Start, "on", "off"), true
	case "offset":
		return r.isOffset(value.Start), true
	}
	return false, false
}

// offset: number "&" number
func (r *Reader) isOffset(index int32) bool {
	across, up, found := strings.Cut(r.text.Folded(index), "&")
	return found && across != "" && up != "" && strings.Trim(across+up, digits+"-") == ""
}

// rubric: "rubric" text ("size" number | "font" text | "colour" text)* ("at" offset ("from" room)?)?
func (r *Reader) readRubric(label, details lexer.Span, sentence *sentences.Sentence) (model.MapHint, bool) {
	hint := model.MapHint{Setting: "rubric", Value: r.text.Quoted(label.Start)}
	for ; !details.Empty(); details = details.Drop(2) {
		value := details.Drop(1).Take(1)
		switch keyword := r.text.Folded(details.Start); {
		case keyword == "from":
			if hint.Subject = r.objectNamed(details.Drop(1), sentence); hint.Subject == nil {
				return r.refuseHint(problems.MapUnknownOffsetBase, sentence, "There is no room called '%v'.", details.Drop(1))
			}
			return hint, true
		case keyword == "at":
			if !r.isOffset(value.Start) {
				return r.refuseHint(problems.MapUnknownOffset, sentence, "An offset is written as in 150&0, not as '%v'.", value)
			}
		case keyword == "colour" && r.isQuoted(value):
			if !isColour(r.text.Quoted(value.Start)) {
				return r.refuseHint(problems.MapUnknownColour, sentence, "%v is not one of the web's named colours.", value)
			}
		default:
			if fits, _ := r.fitsMapSetting(keyword, value); !fits {
				return r.refuseHint(problems.MapBadRubric, sentence, "I do not understand '%v' as part of a rubric.", details)
			}
		}
	}
	return hint, true
}

const webColours = `
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown burlywood
cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod darkgray
darkgreen darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue
darkslategray darkturquoise darkviolet deeppink deepskyblue dimgray dodgerblue feldspar firebrick floralwhite
forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow honeydew hotpink indianred indigo ivory
khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray
lightgreen lightpink lightsalmon lightseagreen lightskyblue lightslateblue lightslategray lightsteelblue lightyellow
lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin
navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred
papayawhip peachpuff peru pink plum powderblue purple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
seashell sienna silver skyblue slateblue slategray snow springgreen steelblue tan teal thistle tomato turquoise violet
violetred wheat white whitesmoke yellow yellowgreen`

func isColour(name string) bool {
	name = strings.NewReplacer(" ", "", "grey", "gray").Replace(strings.ToLower(name))
	return slices.Contains(strings.Fields(webColours), name)
}
