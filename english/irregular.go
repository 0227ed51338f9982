package english

import (
	"slices"
	"strings"
)

// irregularForms finds the past forms of an irregular verb, or of one made
// from it with a prefix, such as "overtake".
func irregularForms(verb string) (past, participle string, found bool) {
	switch verb {
	case "relay":
		return "", "", false
	case "underlie":
		// Stories are written with this participle, though "underlain" is the stricter.
		return "underlay", "underlaid", true
	}
	for _, prefix := range [...]string{"", "un", "re", "over", "under", "out", "mis", "with", "fore", "up", "inter"} {
		stem, hasPrefix := strings.CutPrefix(verb, prefix)
		if !hasPrefix {
			continue
		}
		index, found := slices.BinarySearchFunc(irregularVerbs[:], stem, func(entry irregularVerb, stem string) int {
			return strings.Compare(entry.infinitive, stem)
		})
		if found {
			return prefix + irregularVerbs[index].past, prefix + irregularVerbs[index].participle, true
		}
	}
	return "", "", false
}

type irregularVerb struct {
	infinitive, past, participle string
}

// irregularVerbs is in alphabetical order.
var irregularVerbs = [...]irregularVerb{
	{"arise", "arose", "arisen"},
	{"awake", "awoke", "awoken"},
	{"be", "was", "been"},
	{"bear", "bore", "borne"},
	{"beat", "beat", "beaten"},
	{"become", "became", "become"},
	{"befall", "befell", "befallen"},
	{"beget", "begot", "begotten"},
	{"begin", "began", "begun"},
	{"behold", "beheld", "beheld"},
	{"bend", "bent", "bent"},
	{"beseech", "besought", "besought"},
	{"beset", "beset", "beset"},
	{"bet", "bet", "bet"},
	{"bid", "bid", "bid"},
	{"bind", "bound", "bound"},
	{"bite", "bit", "bitten"},
	{"bleed", "bled", "bled"},
	{"blow", "blew", "blown"},
	{"break", "broke", "broken"},
	{"breed", "bred", "bred"},
	{"bring", "brought", "brought"},
	{"broadcast", "broadcast", "broadcast"},
	{"build", "built", "built"},
	{"burst", "burst", "burst"},
	{"buy", "bought", "bought"},
	{"cast", "cast", "cast"},
	{"catch", "caught", "caught"},
	{"choose", "chose", "chosen"},
	{"cling", "clung", "clung"},
	{"come", "came", "come"},
	{"cost", "cost", "cost"},
	{"creep", "crept", "crept"},
	{"cut", "cut", "cut"},
	{"deal", "dealt", "dealt"},
	{"dig", "dug", "dug"},
	{"do", "did", "done"},
	{"draw", "drew", "drawn"},
	{"drink", "drank", "drunk"},
	{"drive", "drove", "driven"},
	{"dwell", "dwelt", "dwelt"},
	{"eat", "ate", "eaten"},
	{"fall", "fell", "fallen"},
	{"feed", "fed", "fed"},
	{"feel", "felt", "felt"},
	{"fight", "fought", "fought"},
	{"find", "found", "found"},
	{"flee", "fled", "fled"},
	{"fling", "flung", "flung"},
	{"fly", "flew", "flown"},
	{"forbid", "forbade", "forbidden"},
	{"forget", "forgot", "forgotten"},
	{"forgive", "forgave", "forgiven"},
	{"forgo", "forwent", "forgone"},
	{"forsake", "forsook", "forsaken"},
	{"freeze", "froze", "frozen"},
	{"get", "got", "got"},
	{"give", "gave", "given"},
	{"go", "went", "gone"},
	{"grind", "ground", "ground"},
	{"grow", "grew", "grown"},
	{"hang", "hung", "hung"},
	{"have", "had", "had"},
	{"hear", "heard", "heard"},
	{"hew", "hewed", "hewn"},
	{"hide", "hid", "hidden"},
	{"hit", "hit", "hit"},
	{"hold", "held", "held"},
	{"hurt", "hurt", "hurt"},
	{"keep", "kept", "kept"},
	{"kneel", "knelt", "knelt"},
	{"know", "knew", "known"},
	{"lay", "laid", "laid"},
	{"lead", "led", "led"},
	{"leave", "left", "left"},
	{"lend", "lent", "lent"},
	{"let", "let", "let"},
	{"lie", "lay", "lain"},
	{"light", "lit", "lit"},
	{"lose", "lost", "lost"},
	{"make", "made", "made"},
	{"mean", "meant", "meant"},
	{"meet", "met", "met"},
	{"mow", "mowed", "mown"},
	{"pay", "paid", "paid"},
	{"put", "put", "put"},
	{"quit", "quit", "quit"},
	{"read", "read", "read"},
	{"rend", "rent", "rent"},
	{"rid", "rid", "rid"},
	{"ride", "rode", "ridden"},
	{"ring", "rang", "rung"},
	{"rise", "rose", "risen"},
	{"run", "ran", "run"},
	{"say", "said", "said"},
	{"see", "saw", "seen"},
	{"seek", "sought", "sought"},
	{"sell", "sold", "sold"},
	{"send", "sent", "sent"},
	{"set", "set", "set"},
	{"sew", "sewed", "sewn"},
	{"shake", "shook", "shaken"},
	{"shear", "sheared", "shorn"},
	{"shed", "shed", "shed"},
	{"shine", "shone", "shone"},
	{"shoe", "shod", "shod"},
	{"shoot", "shot", "shot"},
	{"show", "showed", "shown"},
	{"shrink", "shrank", "shrunk"},
	{"shut", "shut", "shut"},
	{"sing", "sang", "sung"},
	{"sink", "sank", "sunk"},
	{"sit", "sat", "sat"},
	{"slay", "slew", "slain"},
	{"sleep", "slept", "slept"},
	{"slide", "slid", "slid"},
	{"sling", "slung", "slung"},
	{"slink", "slunk", "slunk"},
	{"slit", "slit", "slit"},
	{"smite", "smote", "smitten"},
	{"sow", "sowed", "sown"},
	{"speak", "spoke", "spoken"},
	{"speed", "sped", "sped"},
	{"spend", "spent", "spent"},
	{"spin", "spun", "spun"},
	{"spit", "spat", "spat"},
	{"split", "split", "split"},
	{"spread", "spread", "spread"},
	{"spring", "sprang", "sprung"},
	{"stand", "stood", "stood"},
	{"steal", "stole", "stolen"},
	{"stick", "stuck", "stuck"},
	{"sting", "stung", "stung"},
	{"stink", "stank", "stunk"},
	{"strew", "strewed", "strewn"},
	{"stride", "strode", "stridden"},
	{"strike", "struck", "struck"},
	{"string", "strung", "strung"},
	{"strive", "strove", "striven"},
	{"swear", "swore", "sworn"},
	{"sweep", "swept", "swept"},
	{"swell", "swelled", "swollen"},
	{"swim", "swam", "swum"},
	{"swing", "swung", "swung"},
	{"take", "took", "taken"},
	{"teach", "taught", "taught"},
	{"tear", "tore", "torn"},
	{"tell", "told", "told"},
	{"think", "thought", "thought"},
	{"throw", "threw", "thrown"},
	{"thrust", "thrust", "thrust"},
	{"tread", "trod", "trodden"},
	{"wake", "woke", "woken"},
	{"wear", "wore", "worn"},
	{"weave", "wove", "woven"},
	{"weep", "wept", "wept"},
	{"win", "won", "won"},
	{"wind", "wound", "wound"},
	{"wring", "wrung", "wrung"},
	{"write", "wrote", "written"},
}
