// Package glulxop lists the instructions of Glulx, for whatever reads, writes or runs them.
//
// This package is internal to nib and is not offered as an API.
package glulxop

import "slices"

// A Code is an opcode, named as in the specification.
type Code uint16

// The opcodes.
const (
	Nop           Code = 0x00
	Add           Code = 0x10
	Sub           Code = 0x11
	Mul           Code = 0x12
	Div           Code = 0x13
	Mod           Code = 0x14
	Neg           Code = 0x15
	Bitand        Code = 0x18
	Bitor         Code = 0x19
	Bitxor        Code = 0x1A
	Bitnot        Code = 0x1B
	Shiftl        Code = 0x1C
	Sshiftr       Code = 0x1D
	Ushiftr       Code = 0x1E
	Jump          Code = 0x20
	Jz            Code = 0x22
	Jnz           Code = 0x23
	Jeq           Code = 0x24
	Jne           Code = 0x25
	Jlt           Code = 0x26
	Jge           Code = 0x27
	Jgt           Code = 0x28
	Jle           Code = 0x29
	Jltu          Code = 0x2A
	Jgeu          Code = 0x2B
	Jgtu          Code = 0x2C
	Jleu          Code = 0x2D
	Call          Code = 0x30
	Return        Code = 0x31
	Catch         Code = 0x32
	Throw         Code = 0x33
	Tailcall      Code = 0x34
	Copy          Code = 0x40
	Copys         Code = 0x41
	Copyb         Code = 0x42
	Sexs          Code = 0x44
	Sexb          Code = 0x45
	Aload         Code = 0x48
	Aloads        Code = 0x49
	Aloadb        Code = 0x4A
	Aloadbit      Code = 0x4B
	Astore        Code = 0x4C
	Astores       Code = 0x4D
	Astoreb       Code = 0x4E
	Astorebit     Code = 0x4F
	Stkcount      Code = 0x50
	Stkpeek       Code = 0x51
	Stkswap       Code = 0x52
	Stkroll       Code = 0x53
	Stkcopy       Code = 0x54
	Streamchar    Code = 0x70
	Streamnum     Code = 0x71
	Streamstr     Code = 0x72
	Streamunichar Code = 0x73
	Gestalt       Code = 0x100
	Debugtrap     Code = 0x101
	Getmemsize    Code = 0x102
	Setmemsize    Code = 0x103
	Jumpabs       Code = 0x104
	Random        Code = 0x110
	Setrandom     Code = 0x111
	Quit          Code = 0x120
	Verify        Code = 0x121
	Restart       Code = 0x122
	Save          Code = 0x123
	Restore       Code = 0x124
	Saveundo      Code = 0x125
	Restoreundo   Code = 0x126
	Protect       Code = 0x127
	Hasundo       Code = 0x128
	Discardundo   Code = 0x129
	Glk           Code = 0x130
	Getstringtbl  Code = 0x140
	Setstringtbl  Code = 0x141
	Getiosys      Code = 0x148
	Setiosys      Code = 0x149
	Linearsearch  Code = 0x150
	Binarysearch  Code = 0x151
	Linkedsearch  Code = 0x152
	Callf         Code = 0x160
	Callfi        Code = 0x161
	Callfii       Code = 0x162
	Callfiii      Code = 0x163
	Mzero         Code = 0x170
	Mcopy         Code = 0x171
	Malloc        Code = 0x178
	Mfree         Code = 0x179
	Accelfunc     Code = 0x180
	Accelparam    Code = 0x181
	Numtof        Code = 0x190
	Ftonumz       Code = 0x191
	Ftonumn       Code = 0x192
	Ceil          Code = 0x198
	Floor         Code = 0x199
	Fadd          Code = 0x1A0
	Fsub          Code = 0x1A1
	Fmul          Code = 0x1A2
	Fdiv          Code = 0x1A3
	Fmod          Code = 0x1A4
	Sqrt          Code = 0x1A8
	Exp           Code = 0x1A9
	Log           Code = 0x1AA
	Pow           Code = 0x1AB
	Sin           Code = 0x1B0
	Cos           Code = 0x1B1
	Tan           Code = 0x1B2
	Asin          Code = 0x1B3
	Acos          Code = 0x1B4
	Atan          Code = 0x1B5
	Atan2         Code = 0x1B6
	Jfeq          Code = 0x1C0
	Jfne          Code = 0x1C1
	Jflt          Code = 0x1C2
	Jfle          Code = 0x1C3
	Jfgt          Code = 0x1C4
	Jfge          Code = 0x1C5
	Jisnan        Code = 0x1C8
	Jisinf        Code = 0x1C9
	Numtod        Code = 0x200
	Dtonumz       Code = 0x201
	Dtonumn       Code = 0x202
	Ftod          Code = 0x203
	Dtof          Code = 0x204
	Dceil         Code = 0x208
	Dfloor        Code = 0x209
	Dadd          Code = 0x210
	Dsub          Code = 0x211
	Dmul          Code = 0x212
	Ddiv          Code = 0x213
	Dmodr         Code = 0x214
	Dmodq         Code = 0x215
	Dsqrt         Code = 0x218
	Dexp          Code = 0x219
	Dlog          Code = 0x21A
	Dpow          Code = 0x21B
	Dsin          Code = 0x220
	Dcos          Code = 0x221
	Dtan          Code = 0x222
	Dasin         Code = 0x223
	Dacos         Code = 0x224
	Datan         Code = 0x225
	Datan2        Code = 0x226
	Jdeq          Code = 0x230
	Jdne          Code = 0x231
	Jdlt          Code = 0x232
	Jdle          Code = 0x233
	Jdgt          Code = 0x234
	Jdge          Code = 0x235
	Jdisnan       Code = 0x238
	Jdisinf       Code = 0x239
)

// An Instruction is an opcode with its name and its form.
type Instruction struct {
	Code     Code
	Name     string
	Operands string // a letter for each: L is loaded, S is stored to, and B is a branch
}

// instructions is in order of code.
var instructions = [...]Instruction{
	{Nop, "nop", ""}, {Add, "add", "LLS"}, {Sub, "sub", "LLS"}, {Mul, "mul", "LLS"}, {Div, "div", "LLS"},
	{Mod, "mod", "LLS"}, {Neg, "neg", "LS"}, {Bitand, "bitand", "LLS"}, {Bitor, "bitor", "LLS"},
	{Bitxor, "bitxor", "LLS"}, {Bitnot, "bitnot", "LS"}, {Shiftl, "shiftl", "LLS"}, {Sshiftr, "sshiftr", "LLS"},
	{Ushiftr, "ushiftr", "LLS"}, {Jump, "jump", "B"}, {Jz, "jz", "LB"}, {Jnz, "jnz", "LB"}, {Jeq, "jeq", "LLB"},
	{Jne, "jne", "LLB"}, {Jlt, "jlt", "LLB"}, {Jge, "jge", "LLB"}, {Jgt, "jgt", "LLB"}, {Jle, "jle", "LLB"},
	{Jltu, "jltu", "LLB"}, {Jgeu, "jgeu", "LLB"}, {Jgtu, "jgtu", "LLB"}, {Jleu, "jleu", "LLB"}, {Call, "call", "LLS"},
	{Return, "return", "L"}, {Catch, "catch", "SB"}, {Throw, "throw", "LL"}, {Tailcall, "tailcall", "LL"},
	{Copy, "copy", "LS"}, {Copys, "copys", "LS"}, {Copyb, "copyb", "LS"}, {Sexs, "sexs", "LS"}, {Sexb, "sexb", "LS"},
	{Aload, "aload", "LLS"}, {Aloads, "aloads", "LLS"}, {Aloadb, "aloadb", "LLS"}, {Aloadbit, "aloadbit", "LLS"},
	{Astore, "astore", "LLL"}, {Astores, "astores", "LLL"}, {Astoreb, "astoreb", "LLL"},
	{Astorebit, "astorebit", "LLL"}, {Stkcount, "stkcount", "S"}, {Stkpeek, "stkpeek", "LS"}, {Stkswap, "stkswap", ""},
	{Stkroll, "stkroll", "LL"}, {Stkcopy, "stkcopy", "L"}, {Streamchar, "streamchar", "L"},
	{Streamnum, "streamnum", "L"}, {Streamstr, "streamstr", "L"}, {Streamunichar, "streamunichar", "L"},
	{Gestalt, "gestalt", "LLS"}, {Debugtrap, "debugtrap", "L"}, {Getmemsize, "getmemsize", "S"},
	{Setmemsize, "setmemsize", "LS"}, {Jumpabs, "jumpabs", "L"}, {Random, "random", "LS"},
	{Setrandom, "setrandom", "L"}, {Quit, "quit", ""}, {Verify, "verify", "S"}, {Restart, "restart", ""},
	{Save, "save", "LS"}, {Restore, "restore", "LS"}, {Saveundo, "saveundo", "S"}, {Restoreundo, "restoreundo", "S"},
	{Protect, "protect", "LL"}, {Hasundo, "hasundo", "S"}, {Discardundo, "discardundo", ""}, {Glk, "glk", "LLS"},
	{Getstringtbl, "getstringtbl", "S"}, {Setstringtbl, "setstringtbl", "L"}, {Getiosys, "getiosys", "SS"},
	{Setiosys, "setiosys", "LL"}, {Linearsearch, "linearsearch", "LLLLLLLS"},
	{Binarysearch, "binarysearch", "LLLLLLLS"}, {Linkedsearch, "linkedsearch", "LLLLLLS"}, {Callf, "callf", "LS"},
	{Callfi, "callfi", "LLS"}, {Callfii, "callfii", "LLLS"}, {Callfiii, "callfiii", "LLLLS"}, {Mzero, "mzero", "LL"},
	{Mcopy, "mcopy", "LLL"}, {Malloc, "malloc", "LS"}, {Mfree, "mfree", "L"}, {Accelfunc, "accelfunc", "LL"},
	{Accelparam, "accelparam", "LL"}, {Numtof, "numtof", "LS"}, {Ftonumz, "ftonumz", "LS"}, {Ftonumn, "ftonumn", "LS"},
	{Ceil, "ceil", "LS"}, {Floor, "floor", "LS"}, {Fadd, "fadd", "LLS"}, {Fsub, "fsub", "LLS"}, {Fmul, "fmul", "LLS"},
	{Fdiv, "fdiv", "LLS"}, {Fmod, "fmod", "LLSS"}, {Sqrt, "sqrt", "LS"}, {Exp, "exp", "LS"}, {Log, "log", "LS"},
	{Pow, "pow", "LLS"}, {Sin, "sin", "LS"}, {Cos, "cos", "LS"}, {Tan, "tan", "LS"}, {Asin, "asin", "LS"},
	{Acos, "acos", "LS"}, {Atan, "atan", "LS"}, {Atan2, "atan2", "LLS"}, {Jfeq, "jfeq", "LLLB"}, {Jfne, "jfne", "LLLB"},
	{Jflt, "jflt", "LLB"}, {Jfle, "jfle", "LLB"}, {Jfgt, "jfgt", "LLB"}, {Jfge, "jfge", "LLB"},
	{Jisnan, "jisnan", "LB"}, {Jisinf, "jisinf", "LB"}, {Numtod, "numtod", "LSS"}, {Dtonumz, "dtonumz", "LLS"},
	{Dtonumn, "dtonumn", "LLS"}, {Ftod, "ftod", "LSS"}, {Dtof, "dtof", "LLS"}, {Dceil, "dceil", "LLSS"},
	{Dfloor, "dfloor", "LLSS"}, {Dadd, "dadd", "LLLLSS"}, {Dsub, "dsub", "LLLLSS"}, {Dmul, "dmul", "LLLLSS"},
	{Ddiv, "ddiv", "LLLLSS"}, {Dmodr, "dmodr", "LLLLSS"}, {Dmodq, "dmodq", "LLLLSS"}, {Dsqrt, "dsqrt", "LLSS"},
	{Dexp, "dexp", "LLSS"}, {Dlog, "dlog", "LLSS"}, {Dpow, "dpow", "LLLLSS"}, {Dsin, "dsin", "LLSS"},
	{Dcos, "dcos", "LLSS"}, {Dtan, "dtan", "LLSS"}, {Dasin, "dasin", "LLSS"}, {Dacos, "dacos", "LLSS"},
	{Datan, "datan", "LLSS"}, {Datan2, "datan2", "LLLLSS"}, {Jdeq, "jdeq", "LLLLLLB"}, {Jdne, "jdne", "LLLLLLB"},
	{Jdlt, "jdlt", "LLLLB"}, {Jdle, "jdle", "LLLLB"}, {Jdgt, "jdgt", "LLLLB"}, {Jdge, "jdge", "LLLLB"},
	{Jdisnan, "jdisnan", "LLB"}, {Jdisinf, "jdisinf", "LLB"},
}

// Find gives the instruction that has a code.
func Find(code Code) (Instruction, bool) {
	index, found := slices.BinarySearchFunc(instructions[:], code,
		func(each Instruction, code Code) int { return int(each.Code) - int(code) })
	if !found {
		return Instruction{}, false
	}
	return instructions[index], true
}

// Named gives the instruction that has a name, in lower case. Inform 6's shorthands for others have the code of Nop.
func Named(name string) (Instruction, bool) {
	switch name {
	case "push":
		return Instruction{Nop, name, "L"}, true
	case "pull":
		return Instruction{Nop, name, "S"}, true
	case "dload":
		return Instruction{Nop, name, "LSS"}, true
	case "dstore":
		return Instruction{Nop, name, "LLL"}, true
	}
	for index := range instructions {
		if instructions[index].Name == name {
			return instructions[index], true
		}
	}
	return Instruction{}, false
}
