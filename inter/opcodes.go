package inter

import "strings"

// StandardZCharacters holds the characters that the Z-machine numbers from 155, unless a story says otherwise.
const StandardZCharacters = "äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿"

// An Opcode is an instruction of Glulx.
type Opcode struct {
	Code     int    // negative for one of Inform 6's shorthands: @push, @pull, @dload and @dstore
	Operands string // a letter for each: L is loaded, S is stored to, and B is a branch
}

// GlulxOpcode finds an instruction by its name in lower case.
func GlulxOpcode(name string) (Opcode, bool) {
	for index := range glulxOpcodes {
		if entry := &glulxOpcodes[index]; entry.name == name {
			return Opcode{entry.code, entry.operands}, true
		}
	}
	return Opcode{}, false
}

var glulxOpcodes = [...]struct {
	name     string
	code     int
	operands string
}{
	{"push", -1, "L"}, {"pull", -2, "S"}, {"dload", -3, "LSS"}, {"dstore", -4, "LLL"},
	{"nop", 0x00, ""}, {"add", 0x10, "LLS"}, {"sub", 0x11, "LLS"}, {"mul", 0x12, "LLS"},
	{"div", 0x13, "LLS"}, {"mod", 0x14, "LLS"}, {"neg", 0x15, "LS"}, {"bitand", 0x18, "LLS"},
	{"bitor", 0x19, "LLS"}, {"bitxor", 0x1A, "LLS"}, {"bitnot", 0x1B, "LS"}, {"shiftl", 0x1C, "LLS"},
	{"sshiftr", 0x1D, "LLS"}, {"ushiftr", 0x1E, "LLS"}, {"jump", 0x20, "B"}, {"jz", 0x22, "LB"},
	{"jnz", 0x23, "LB"}, {"jeq", 0x24, "LLB"}, {"jne", 0x25, "LLB"}, {"jlt", 0x26, "LLB"},
	{"jge", 0x27, "LLB"}, {"jgt", 0x28, "LLB"}, {"jle", 0x29, "LLB"}, {"jltu", 0x2A, "LLB"},
	{"jgeu", 0x2B, "LLB"}, {"jgtu", 0x2C, "LLB"}, {"jleu", 0x2D, "LLB"}, {"call", 0x30, "LLS"},
	{"return", 0x31, "L"}, {"catch", 0x32, "SB"}, {"throw", 0x33, "LL"}, {"tailcall", 0x34, "LL"},
	{"copy", 0x40, "LS"}, {"copys", 0x41, "LS"}, {"copyb", 0x42, "LS"}, {"sexs", 0x44, "LS"},
	{"sexb", 0x45, "LS"}, {"aload", 0x48, "LLS"}, {"aloads", 0x49, "LLS"}, {"aloadb", 0x4A, "LLS"},
	{"aloadbit", 0x4B, "LLS"}, {"astore", 0x4C, "LLL"}, {"astores", 0x4D, "LLL"}, {"astoreb", 0x4E, "LLL"},
	{"astorebit", 0x4F, "LLL"}, {"stkcount", 0x50, "S"}, {"stkpeek", 0x51, "LS"}, {"stkswap", 0x52, ""},
	{"stkroll", 0x53, "LL"}, {"stkcopy", 0x54, "L"}, {"streamchar", 0x70, "L"}, {"streamnum", 0x71, "L"},
	{"streamstr", 0x72, "L"}, {"streamunichar", 0x73, "L"}, {"gestalt", 0x100, "LLS"}, {"debugtrap", 0x101, "L"},
	{"getmemsize", 0x102, "S"}, {"setmemsize", 0x103, "LS"}, {"jumpabs", 0x104, "L"}, {"random", 0x110, "LS"},
	{"setrandom", 0x111, "L"}, {"quit", 0x120, ""}, {"verify", 0x121, "S"}, {"restart", 0x122, ""},
	{"save", 0x123, "LS"}, {"restore", 0x124, "LS"}, {"saveundo", 0x125, "S"}, {"restoreundo", 0x126, "S"},
	{"protect", 0x127, "LL"}, {"hasundo", 0x128, "S"}, {"discardundo", 0x129, ""}, {"glk", 0x130, "LLS"},
	{"getstringtbl", 0x140, "S"}, {"setstringtbl", 0x141, "L"}, {"getiosys", 0x148, "SS"}, {"setiosys", 0x149, "LL"},
	{"linearsearch", 0x150, "LLLLLLLS"}, {"binarysearch", 0x151, "LLLLLLLS"}, {"linkedsearch", 0x152,
		"LLLLLLS"}, {"callf", 0x160, "LS"},
	{"callfi", 0x161, "LLS"}, {"callfii", 0x162, "LLLS"}, {"callfiii", 0x163, "LLLLS"}, {"mzero", 0x170, "LL"},
	{"mcopy", 0x171, "LLL"}, {"malloc", 0x178, "LS"}, {"mfree", 0x179, "L"}, {"accelfunc", 0x180, "LL"},
	{"accelparam", 0x181, "LL"}, {"numtof", 0x190, "LS"}, {"ftonumz", 0x191, "LS"}, {"ftonumn", 0x192, "LS"},
	{"ceil", 0x198, "LS"}, {"floor", 0x199, "LS"}, {"fadd", 0x1A0, "LLS"}, {"fsub", 0x1A1, "LLS"},
	{"fmul", 0x1A2, "LLS"}, {"fdiv", 0x1A3, "LLS"}, {"fmod", 0x1A4, "LLSS"}, {"sqrt", 0x1A8, "LS"},
	{"exp", 0x1A9, "LS"}, {"log", 0x1AA, "LS"}, {"pow", 0x1AB, "LLS"}, {"sin", 0x1B0, "LS"},
	{"cos", 0x1B1, "LS"}, {"tan", 0x1B2, "LS"}, {"asin", 0x1B3, "LS"}, {"acos", 0x1B4, "LS"},
	{"atan", 0x1B5, "LS"}, {"atan2", 0x1B6, "LLS"}, {"jfeq", 0x1C0, "LLLB"}, {"jfne", 0x1C1, "LLLB"},
	{"jflt", 0x1C2, "LLB"}, {"jfle", 0x1C3, "LLB"}, {"jfgt", 0x1C4, "LLB"}, {"jfge", 0x1C5, "LLB"},
	{"jisnan", 0x1C8, "LB"}, {"jisinf", 0x1C9, "LB"}, {"numtod", 0x200, "LSS"}, {"dtonumz", 0x201, "LLS"},
	{"dtonumn", 0x202, "LLS"}, {"ftod", 0x203, "LSS"}, {"dtof", 0x204, "LLS"}, {"dceil", 0x208, "LLSS"},
	{"dfloor", 0x209, "LLSS"}, {"dadd", 0x210, "LLLLSS"}, {"dsub", 0x211, "LLLLSS"}, {"dmul", 0x212, "LLLLSS"},
	{"ddiv", 0x213, "LLLLSS"}, {"dmodr", 0x214, "LLLLSS"}, {"dmodq", 0x215, "LLLLSS"}, {"dsqrt", 0x218, "LLSS"},
	{"dexp", 0x219, "LLSS"}, {"dlog", 0x21A, "LLSS"}, {"dpow", 0x21B, "LLLLSS"}, {"dsin", 0x220, "LLSS"},
	{"dcos", 0x221, "LLSS"}, {"dtan", 0x222, "LLSS"}, {"dasin", 0x223, "LLSS"}, {"dacos", 0x224, "LLSS"},
	{"datan", 0x225, "LLSS"}, {"datan2", 0x226, "LLLLSS"}, {"jdeq", 0x230, "LLLLLLB"}, {"jdne", 0x231, "LLLLLLB"},
	{"jdlt", 0x232, "LLLLB"}, {"jdle", 0x233, "LLLLB"}, {"jdgt", 0x234, "LLLLB"}, {"jdge", 0x235, "LLLLB"},
	{"jdisnan", 0x238, "LLB"}, {"jdisinf", 0x239, "LLB"},
}

// IsZOpcode reports whether the Z-machine has an instruction of this name, in lower case.
func IsZOpcode(name string) bool {
	const names = " je jl jg dec_chk inc_chk jin test or and test_attr set_attr clear_attr store insert_obj loadw loadb" +
		" get_prop get_prop_addr get_next_prop add sub mul div mod call storew storeb put_prop sread aread print_char" +
		" print_num random push pull split_window set_window output_stream input_stream sound_effect jz get_sibling" +
		" get_child get_parent get_prop_len inc dec print_addr remove_obj print_obj ret jump print_paddr load not rtrue" +
		" rfalse print print_ret nop save restore restart ret_popped pop quit new_line show_status verify call_2s" +
		" call_vs call_vs2 erase_window erase_line set_cursor get_cursor set_text_style buffer_mode read_char" +
		" scan_table call_1s call_2n set_colour throw call_vn call_vn2 tokenise encode_text copy_table print_table" +
		" check_arg_count call_1n catch piracy log_shift art_shift set_font save_undo restore_undo draw_picture" +
		" picture_data erase_picture set_margins move_window window_size window_style get_wind_prop scroll_window" +
		" pop_stack read_mouse mouse_window push_stack put_wind_prop print_form make_menu picture_table print_unicode" +
		" check_unicode set_true_colour buffer_screen "
	return strings.Contains(names, " "+name+" ")
}
