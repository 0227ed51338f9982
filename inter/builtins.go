package inter

import "strings"

// veneerRoutines lists the routines that compiled Inform 6 calls unasked. The back end supplies those that the program
// does not.
func veneerRoutines() []string {
	return []string{"Box__Routine", "Print__PName", "WV__Pr", "RV__Pr", "CA__Pr", "IB__Pr", "IA__Pr", "DB__Pr", "DA__Pr",
		"RA__Pr", "RL__Pr", "RA__Sc", "OP__Pr", "OC__Cl", "Copy__Primitive", "RT__Err", "Z__Region", "Unsigned__Compare",
		"Meta__class", "CP__Tab", "Cl__Ms", "RT__ChT", "RT__ChR", "RT__ChG", "RT__ChGt", "RT__ChPS", "RT__ChPR",
		"RT__TrPS", "RT__ChLDB", "RT__ChLDW", "RT__ChSTB", "RT__ChSTW", "RT__ChPrintC", "RT__ChPrintA", "RT__ChPrintS",
		"RT__ChPrintO", "OB__Move", "OB__Remove", "Print__Addr", "Glk__Wrap", "Dynam__String", "Symb__Tab"}
}

// IsBuiltIn reports whether the back end gives a name its meaning.
func (p *Program) IsBuiltIn(name string) bool {
	if len(name) > longestBuiltIn {
		return false
	}
	if _, isNumber := p.builtInNumber(name); isNumber {
		return true
	}
	var buffer [longestBuiltIn]byte
	switch string(foldInto(buffer[:], name)) {
	case "self", "sender", "sp", "temp_global", "temp__global2", "temp__global3", "temp__global4", "sw__var",
		"sys__glob0", "sys__glob1", "sys__glob2",
		"class", "object", "routine", "string",
		"name", "create", "recreate", "destroy", "remaining", "copy", "call", "print", "print_to_array",
		"child", "children", "elder", "eldest", "indirect", "metaclass", "parent", "random", "sibling", "younger",
		"youngest", "indiv_prop_start", "num_attr_bytes", "dict_entry_bytes":
		return true
	case "glk", "gobjfield_chain", "gobjfield_name", "gobjfield_proptab", "gobjfield_parent", "gobjfield_sibling",
		"gobjfield_child", "gobj_total_length", "gobj_ext_start":
		return p.Machine == Glulx
	}
	if strings.Contains(name, "__") {
		for _, routine := range veneerRoutines() {
			if SameName(name, routine) {
				return true
			}
		}
	}
	return false
}

// builtInNumber gives the value of a constant that is known before the story file is laid out.
func (p *Program) builtInNumber(name string) (int32, bool) {
	glulx := p.Machine == Glulx
	var buffer [longestBuiltIn]byte
	switch string(foldInto(buffer[:], name)) {
	case "true":
		return 1, true
	case "false", "nothing":
		return 0, true
	case "wordsize":
		return int32(p.WordSize()), true
	case "target_glulx":
		return 0, glulx
	case "target_zcode":
		return 0, !glulx
	case "debug":
		return 0, p.Debug
	case "grammar__version":
		return 2, true
	case "dict_word_size":
		if glulx {
			return int32(p.Setting("DICT_WORD_SIZE", 9)), true
		}
		return 6, true
	case "dict_char_size":
		return int32(p.Setting("DICT_CHAR_SIZE", 1)), glulx
	case "dict_is_unicode":
		return 1, glulx && p.Setting("DICT_CHAR_SIZE", 1) == 4
	case "float_infinity":
		return 0x7F800000, glulx
	case "float_ninfinity":
		return -0x00800000, glulx
	case "float_nan":
		return 0x7FC00000, glulx
	}
	return 0, false
}

const longestBuiltIn = len("gobj_total_length")

// foldInto gives a name in lower case, or nothing if it is too long for the buffer.
func foldInto(buffer []byte, name string) []byte {
	if len(name) > len(buffer) {
		return nil
	}
	for index := range len(name) {
		if buffer[index] = name[index]; name[index] >= 'A' && name[index] <= 'Z' {
			buffer[index] += 'a' - 'A'
		}
	}
	return buffer[:len(name)]
}
