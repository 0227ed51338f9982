package glulx

// An opcode is named as in the specification.
type opcode uint16

const (
	opNop           opcode = 0x00
	opAdd           opcode = 0x10
	opSub           opcode = 0x11
	opMul           opcode = 0x12
	opDiv           opcode = 0x13
	opMod           opcode = 0x14
	opNeg           opcode = 0x15
	opBitand        opcode = 0x18
	opBitor         opcode = 0x19
	opBitxor        opcode = 0x1A
	opBitnot        opcode = 0x1B
	opShiftl        opcode = 0x1C
	opSshiftr       opcode = 0x1D
	opUshiftr       opcode = 0x1E
	opJump          opcode = 0x20
	opJz            opcode = 0x22
	opJnz           opcode = 0x23
	opJeq           opcode = 0x24
	opJne           opcode = 0x25
	opJlt           opcode = 0x26
	opJge           opcode = 0x27
	opJgt           opcode = 0x28
	opJle           opcode = 0x29
	opJltu          opcode = 0x2A
	opJgeu          opcode = 0x2B
	opJgtu          opcode = 0x2C
	opJleu          opcode = 0x2D
	opCall          opcode = 0x30
	opReturn        opcode = 0x31
	opCatch         opcode = 0x32
	opThrow         opcode = 0x33
	opTailcall      opcode = 0x34
	opCopy          opcode = 0x40
	opCopys         opcode = 0x41
	opCopyb         opcode = 0x42
	opSexs          opcode = 0x44
	opSexb          opcode = 0x45
	opAload         opcode = 0x48
	opAloads        opcode = 0x49
	opAloadb        opcode = 0x4A
	opAloadbit      opcode = 0x4B
	opAstore        opcode = 0x4C
	opAstores       opcode = 0x4D
	opAstoreb       opcode = 0x4E
	opAstorebit     opcode = 0x4F
	opStkcount      opcode = 0x50
	opStkpeek       opcode = 0x51
	opStkswap       opcode = 0x52
	opStkroll       opcode = 0x53
	opStkcopy       opcode = 0x54
	opStreamchar    opcode = 0x70
	opStreamnum     opcode = 0x71
	opStreamstr     opcode = 0x72
	opStreamunichar opcode = 0x73
	opGestalt       opcode = 0x100
	opDebugtrap     opcode = 0x101
	opGetmemsize    opcode = 0x102
	opSetmemsize    opcode = 0x103
	opJumpabs       opcode = 0x104
	opRandom        opcode = 0x110
	opSetrandom     opcode = 0x111
	opQuit          opcode = 0x120
	opVerify        opcode = 0x121
	opRestart       opcode = 0x122
	opSave          opcode = 0x123
	opRestore       opcode = 0x124
	opSaveundo      opcode = 0x125
	opRestoreundo   opcode = 0x126
	opProtect       opcode = 0x127
	opHasundo       opcode = 0x128
	opDiscardundo   opcode = 0x129
	opGlk           opcode = 0x130
	opGetstringtbl  opcode = 0x140
	opSetstringtbl  opcode = 0x141
	opGetiosys      opcode = 0x148
	opSetiosys      opcode = 0x149
	opLinearsearch  opcode = 0x150
	opBinarysearch  opcode = 0x151
	opLinkedsearch  opcode = 0x152
	opCallf         opcode = 0x160
	opCallfi        opcode = 0x161
	opCallfii       opcode = 0x162
	opCallfiii      opcode = 0x163
	opMzero         opcode = 0x170
	opMcopy         opcode = 0x171
	opMalloc        opcode = 0x178
	opMfree         opcode = 0x179
	opAccelfunc     opcode = 0x180
	opAccelparam    opcode = 0x181
	opNumtof        opcode = 0x190
	opFtonumz       opcode = 0x191
	opFtonumn       opcode = 0x192
	opCeil          opcode = 0x198
	opFloor         opcode = 0x199
	opFadd          opcode = 0x1A0
	opFsub          opcode = 0x1A1
	opFmul          opcode = 0x1A2
	opFdiv          opcode = 0x1A3
	opFmod          opcode = 0x1A4
	opSqrt          opcode = 0x1A8
	opExp           opcode = 0x1A9
	opLog           opcode = 0x1AA
	opPow           opcode = 0x1AB
	opSin           opcode = 0x1B0
	opCos           opcode = 0x1B1
	opTan           opcode = 0x1B2
	opAsin          opcode = 0x1B3
	opAcos          opcode = 0x1B4
	opAtan          opcode = 0x1B5
	opAtan2         opcode = 0x1B6
	opJfeq          opcode = 0x1C0
	opJfne          opcode = 0x1C1
	opJflt          opcode = 0x1C2
	opJfle          opcode = 0x1C3
	opJfgt          opcode = 0x1C4
	opJfge          opcode = 0x1C5
	opJisnan        opcode = 0x1C8
	opJisinf        opcode = 0x1C9
	opNumtod        opcode = 0x200
	opDtonumz       opcode = 0x201
	opDtonumn       opcode = 0x202
	opFtod          opcode = 0x203
	opDtof          opcode = 0x204
	opDceil         opcode = 0x208
	opDfloor        opcode = 0x209
	opDadd          opcode = 0x210
	opDsub          opcode = 0x211
	opDmul          opcode = 0x212
	opDdiv          opcode = 0x213
	opDmodr         opcode = 0x214
	opDmodq         opcode = 0x215
	opDsqrt         opcode = 0x218
	opDexp          opcode = 0x219
	opDlog          opcode = 0x21A
	opDpow          opcode = 0x21B
	opDsin          opcode = 0x220
	opDcos          opcode = 0x221
	opDtan          opcode = 0x222
	opDasin         opcode = 0x223
	opDacos         opcode = 0x224
	opDatan         opcode = 0x225
	opDatan2        opcode = 0x226
	opJdeq          opcode = 0x230
	opJdne          opcode = 0x231
	opJdlt          opcode = 0x232
	opJdle          opcode = 0x233
	opJdgt          opcode = 0x234
	opJdge          opcode = 0x235
	opJdisnan       opcode = 0x238
	opJdisinf       opcode = 0x239
)

// operands counts what an instruction loads and stores. Only catch has a store before a load.
func (o opcode) operands() (loads, stores int, known bool) {
	switch o {
	case opNop, opStkswap, opQuit, opRestart, opDiscardundo:
		return 0, 0, true
	case opJump, opReturn, opStkcopy, opStreamchar, opStreamnum, opStreamstr, opStreamunichar, opDebugtrap,
		opJumpabs, opSetrandom, opSetstringtbl, opMfree:
		return 1, 0, true
	case opJz, opJnz, opThrow, opTailcall, opStkroll, opProtect, opSetiosys, opMzero, opAccelfunc, opAccelparam,
		opJisnan, opJisinf:
		return 2, 0, true
	case opJeq, opJne, opJlt, opJge, opJgt, opJle, opJltu, opJgeu, opJgtu, opJleu, opAstore, opAstores, opAstoreb,
		opAstorebit, opMcopy, opJflt, opJfle, opJfgt, opJfge, opJdisnan, opJdisinf:
		return 3, 0, true
	case opJfeq, opJfne:
		return 4, 0, true
	case opJdlt, opJdle, opJdgt, opJdge:
		return 5, 0, true
	case opJdeq, opJdne:
		return 7, 0, true
	case opStkcount, opGetmemsize, opVerify, opSaveundo, opRestoreundo, opHasundo, opGetstringtbl:
		return 0, 1, true
	case opNeg, opBitnot, opCatch, opCopy, opCopys, opCopyb, opSexs, opSexb, opStkpeek, opSetmemsize, opRandom,
		opSave, opRestore, opCallf, opMalloc, opNumtof, opFtonumz, opFtonumn, opCeil, opFloor, opSqrt, opExp, opLog,
		opSin, opCos, opTan, opAsin, opAcos, opAtan:
		return 1, 1, true
	case opAdd, opSub, opMul, opDiv, opMod, opBitand, opBitor, opBitxor, opShiftl, opSshiftr, opUshiftr, opCall,
		opAload, opAloads, opAloadb, opAloadbit, opGestalt, opGlk, opCallfi, opFadd, opFsub, opFmul, opFdiv, opPow,
		opAtan2, opDtonumz, opDtonumn, opDtof:
		return 2, 1, true
	case opCallfii:
		return 3, 1, true
	case opCallfiii:
		return 4, 1, true
	case opLinkedsearch:
		return 6, 1, true
	case opLinearsearch, opBinarysearch:
		return 7, 1, true
	case opGetiosys:
		return 0, 2, true
	case opNumtod, opFtod:
		return 1, 2, true
	case opFmod, opDceil, opDfloor, opDsqrt, opDexp, opDlog, opDsin, opDcos, opDtan, opDasin, opDacos, opDatan:
		return 2, 2, true
	case opDadd, opDsub, opDmul, opDdiv, opDmodr, opDmodq, opDpow, opDatan2:
		return 4, 2, true
	}
	return 0, 0, false
}
