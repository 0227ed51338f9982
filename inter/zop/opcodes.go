// Package zop lists the instructions of the Z-machine's versions 5 and 8, for whatever reads, writes or runs them.
//
// This package is internal to nib and is not offered as an API.
package zop

import "strings"

// A Code is an opcode, named and numbered as in the standard, with the extended ones counted from 256.
type Code uint16

// The first code of each group, which decides how an instruction is written, and the byte before an extended one.
const (
	TwoOperands  Code = 0
	OneOperand   Code = 128
	NoOperands   Code = 176
	AnyOperands  Code = 224
	Extended     Code = 256
	ExtendedMark Code = 190
)

// The opcodes.
const (
	Je            Code = 1
	Jl            Code = 2
	Jg            Code = 3
	DecChk        Code = 4
	IncChk        Code = 5
	Jin           Code = 6
	Test          Code = 7
	Or            Code = 8
	And           Code = 9
	TestAttr      Code = 10
	SetAttr       Code = 11
	ClearAttr     Code = 12
	Store         Code = 13
	InsertObj     Code = 14
	Loadw         Code = 15
	Loadb         Code = 16
	GetProp       Code = 17
	GetPropAddr   Code = 18
	GetNextProp   Code = 19
	Add           Code = 20
	Sub           Code = 21
	Mul           Code = 22
	Div           Code = 23
	Mod           Code = 24
	Call2s        Code = 25
	Call2n        Code = 26
	SetColour     Code = 27
	Throw         Code = 28
	Jz            Code = 128
	GetSibling    Code = 129
	GetChild      Code = 130
	GetParent     Code = 131
	GetPropLen    Code = 132
	Inc           Code = 133
	Dec           Code = 134
	PrintAddr     Code = 135
	Call1s        Code = 136
	RemoveObj     Code = 137
	PrintObj      Code = 138
	Ret           Code = 139
	Jump          Code = 140
	PrintPaddr    Code = 141
	Load          Code = 142
	Call1n        Code = 143
	Rtrue         Code = 176
	Rfalse        Code = 177
	Print         Code = 178
	PrintRet      Code = 179
	Nop           Code = 180
	Restart       Code = 183
	RetPopped     Code = 184
	Catch         Code = 185
	Quit          Code = 186
	NewLine       Code = 187
	ShowStatus    Code = 188
	Verify        Code = 189
	Piracy        Code = 191
	CallVs        Code = 224
	Storew        Code = 225
	Storeb        Code = 226
	PutProp       Code = 227
	Aread         Code = 228
	PrintChar     Code = 229
	PrintNum      Code = 230
	Random        Code = 231
	Push          Code = 232
	Pull          Code = 233
	SplitWindow   Code = 234
	SetWindow     Code = 235
	CallVs2       Code = 236
	EraseWindow   Code = 237
	EraseLine     Code = 238
	SetCursor     Code = 239
	GetCursor     Code = 240
	SetTextStyle  Code = 241
	BufferMode    Code = 242
	OutputStream  Code = 243
	InputStream   Code = 244
	SoundEffect   Code = 245
	ReadChar      Code = 246
	ScanTable     Code = 247
	Not           Code = 248
	CallVn        Code = 249
	CallVn2       Code = 250
	Tokenise      Code = 251
	EncodeText    Code = 252
	CopyTable     Code = 253
	PrintTable    Code = 254
	CheckArgCount Code = 255
	Save          Code = 256
	Restore       Code = 257
	LogShift      Code = 258
	ArtShift      Code = 259
	SetFont       Code = 260
	SaveUndo      Code = 265
	RestoreUndo   Code = 266
	PrintUnicode  Code = 267
	CheckUnicode  Code = 268
	SetTrueColour Code = 269
)

// A Form says what an instruction has besides values.
type Form uint8

// The parts of a form.
const (
	Stores        Form = 1 << iota // a variable for the result follows the operands
	Branches                       // a label comes last
	NamesVariable                  // the first operand is the number of a variable
	HoldsText                      // the one operand is a string, written in place
)

// An Instruction is an opcode with its name, the number of its operands, and its form.
type Instruction struct {
	Code         Code
	Name         string
	Fewest, Most int
	Form         Form
}

var instructions = [...]Instruction{
	{Je, "je", 2, 4, Branches}, {Jl, "jl", 2, 2, Branches}, {Jg, "jg", 2, 2, Branches},
	{DecChk, "dec_chk", 2, 2, Branches | NamesVariable}, {IncChk, "inc_chk", 2, 2, Branches | NamesVariable},
	{Jin, "jin", 2, 2, Branches}, {Test, "test", 2, 2, Branches}, {Or, "or", 2, 2, Stores}, {And, "and", 2, 2, Stores},
	{TestAttr, "test_attr", 2, 2, Branches}, {SetAttr, "set_attr", 2, 2, 0}, {ClearAttr, "clear_attr", 2, 2, 0},
	{Store, "store", 2, 2, NamesVariable}, {InsertObj, "insert_obj", 2, 2, 0}, {Loadw, "loadw", 2, 2, Stores},
	{Loadb, "loadb", 2, 2, Stores}, {GetProp, "get_prop", 2, 2, Stores}, {GetPropAddr, "get_prop_addr", 2, 2, Stores},
	{GetNextProp, "get_next_prop", 2, 2, Stores}, {Add, "add", 2, 2, Stores}, {Sub, "sub", 2, 2, Stores},
	{Mul, "mul", 2, 2, Stores}, {Div, "div", 2, 2, Stores}, {Mod, "mod", 2, 2, Stores},
	{Call2s, "call_2s", 2, 2, Stores}, {Call2n, "call_2n", 2, 2, 0}, {SetColour, "set_colour", 2, 2, 0},
	{Throw, "throw", 2, 2, 0}, {Jz, "jz", 1, 1, Branches}, {GetSibling, "get_sibling", 1, 1, Stores | Branches},
	{GetChild, "get_child", 1, 1, Stores | Branches}, {GetParent, "get_parent", 1, 1, Stores},
	{GetPropLen, "get_prop_len", 1, 1, Stores}, {Inc, "inc", 1, 1, NamesVariable}, {Dec, "dec", 1, 1, NamesVariable},
	{PrintAddr, "print_addr", 1, 1, 0}, {Call1s, "call_1s", 1, 1, Stores}, {RemoveObj, "remove_obj", 1, 1, 0},
	{PrintObj, "print_obj", 1, 1, 0}, {Ret, "ret", 1, 1, 0}, {Jump, "jump", 0, 0, Branches},
	{PrintPaddr, "print_paddr", 1, 1, 0}, {Load, "load", 1, 1, Stores | NamesVariable}, {Call1n, "call_1n", 1, 1, 0},
	{Rtrue, "rtrue", 0, 0, 0}, {Rfalse, "rfalse", 0, 0, 0}, {Print, "print", 1, 1, HoldsText},
	{PrintRet, "print_ret", 1, 1, HoldsText}, {Nop, "nop", 0, 0, 0}, {Restart, "restart", 0, 0, 0},
	{RetPopped, "ret_popped", 0, 0, 0}, {Catch, "catch", 0, 0, Stores}, {Quit, "quit", 0, 0, 0},
	{NewLine, "new_line", 0, 0, 0}, {ShowStatus, "show_status", 0, 0, 0}, {Verify, "verify", 0, 0, Branches},
	{Piracy, "piracy", 0, 0, Branches}, {CallVs, "call_vs", 1, 4, Stores}, {Storew, "storew", 3, 3, 0},
	{Storeb, "storeb", 3, 3, 0}, {PutProp, "put_prop", 3, 3, 0}, {Aread, "aread", 1, 4, Stores},
	{PrintChar, "print_char", 1, 1, 0}, {PrintNum, "print_num", 1, 1, 0}, {Random, "random", 1, 1, Stores},
	{Push, "push", 1, 1, 0}, {Pull, "pull", 1, 1, NamesVariable}, {SplitWindow, "split_window", 1, 1, 0},
	{SetWindow, "set_window", 1, 1, 0}, {CallVs2, "call_vs2", 1, 8, Stores}, {EraseWindow, "erase_window", 1, 1, 0},
	{EraseLine, "erase_line", 1, 1, 0}, {SetCursor, "set_cursor", 2, 3, 0}, {GetCursor, "get_cursor", 1, 1, 0},
	{SetTextStyle, "set_text_style", 1, 1, 0}, {BufferMode, "buffer_mode", 1, 1, 0},
	{OutputStream, "output_stream", 1, 3, 0}, {InputStream, "input_stream", 1, 1, 0},
	{SoundEffect, "sound_effect", 0, 4, 0}, {ReadChar, "read_char", 0, 3, Stores},
	{ScanTable, "scan_table", 3, 4, Stores | Branches}, {Not, "not", 1, 1, Stores}, {CallVn, "call_vn", 1, 4, 0},
	{CallVn2, "call_vn2", 1, 8, 0}, {Tokenise, "tokenise", 2, 4, 0}, {EncodeText, "encode_text", 4, 4, 0},
	{CopyTable, "copy_table", 3, 3, 0}, {PrintTable, "print_table", 2, 4, 0},
	{CheckArgCount, "check_arg_count", 1, 1, Branches}, {Save, "save", 0, 4, Stores},
	{Restore, "restore", 0, 4, Stores}, {LogShift, "log_shift", 2, 2, Stores}, {ArtShift, "art_shift", 2, 2, Stores},
	{SetFont, "set_font", 1, 1, Stores}, {SaveUndo, "save_undo", 0, 0, Stores},
	{RestoreUndo, "restore_undo", 0, 0, Stores}, {PrintUnicode, "print_unicode", 1, 1, 0},
	{CheckUnicode, "check_unicode", 1, 1, Stores}, {SetTrueColour, "set_true_colour", 2, 2, 0},
}

// Named gives the instruction that has a name, in lower case.
func Named(name string) (Instruction, bool) {
	if name == "call" {
		name = "call_vs"
	}
	for index := range instructions {
		if instructions[index].Name == name {
			return instructions[index], true
		}
	}
	return Instruction{}, false
}

// InSomeVersion reports whether any version of the machine has an instruction of this name. Code that nothing reaches
// may use those of the others.
func InSomeVersion(name string) bool {
	const others = " sread pop draw_picture picture_data erase_picture set_margins move_window window_size window_style" +
		" get_wind_prop scroll_window pop_stack read_mouse mouse_window push_stack put_wind_prop print_form make_menu" +
		" picture_table buffer_screen "
	_, known := Named(name)
	return known || strings.Contains(others, " "+name+" ")
}
