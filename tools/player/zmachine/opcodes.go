package zmachine

// An opcode is named and numbered as in the standard, with the extended ones counted from 256.
type opcode uint16

const (
	opJe          opcode = 1
	opJl          opcode = 2
	opJg          opcode = 3
	opDecChk      opcode = 4
	opIncChk      opcode = 5
	opJin         opcode = 6
	opTest        opcode = 7
	opOr          opcode = 8
	opAnd         opcode = 9
	opTestAttr    opcode = 10
	opSetAttr     opcode = 11
	opClearAttr   opcode = 12
	opStore       opcode = 13
	opInsertObj   opcode = 14
	opLoadw       opcode = 15
	opLoadb       opcode = 16
	opGetProp     opcode = 17
	opGetPropAddr opcode = 18
	opGetNextProp opcode = 19
	opAdd         opcode = 20
	opSub         opcode = 21
	opMul         opcode = 22
	opDiv         opcode = 23
	opMod         opcode = 24
	opCall2s      opcode = 25
	opCall2n      opcode = 26
	opSetColour   opcode = 27
	opThrow       opcode = 28

	opJz         opcode = 128
	opGetSibling opcode = 129
	opGetChild   opcode = 130
	opGetParent  opcode = 131
	opGetPropLen opcode = 132
	opInc        opcode = 133
	opDec        opcode = 134
	opPrintAddr  opcode = 135
	opCall1s     opcode = 136
	opRemoveObj  opcode = 137
	opPrintObj   opcode = 138
	opRet        opcode = 139
	opJump       opcode = 140
	opPrintPaddr opcode = 141
	opLoad       opcode = 142
	opCall1n     opcode = 143

	opRtrue      opcode = 176
	opRfalse     opcode = 177
	opPrint      opcode = 178
	opPrintRet   opcode = 179
	opNop        opcode = 180
	opRestart    opcode = 183
	opRetPopped  opcode = 184
	opCatch      opcode = 185
	opQuit       opcode = 186
	opNewLine    opcode = 187
	opShowStatus opcode = 188
	opVerify     opcode = 189
	opExtended   opcode = 190
	opPiracy     opcode = 191

	opCallVs        opcode = 224
	opStorew        opcode = 225
	opStoreb        opcode = 226
	opPutProp       opcode = 227
	opRead          opcode = 228
	opPrintChar     opcode = 229
	opPrintNum      opcode = 230
	opRandom        opcode = 231
	opPush          opcode = 232
	opPull          opcode = 233
	opSplitWindow   opcode = 234
	opSetWindow     opcode = 235
	opCallVs2       opcode = 236
	opEraseWindow   opcode = 237
	opEraseLine     opcode = 238
	opSetCursor     opcode = 239
	opGetCursor     opcode = 240
	opSetTextStyle  opcode = 241
	opBufferMode    opcode = 242
	opOutputStream  opcode = 243
	opInputStream   opcode = 244
	opSoundEffect   opcode = 245
	opReadChar      opcode = 246
	opScanTable     opcode = 247
	opNot           opcode = 248
	opCallVn        opcode = 249
	opCallVn2       opcode = 250
	opTokenise      opcode = 251
	opEncodeText    opcode = 252
	opCopyTable     opcode = 253
	opPrintTable    opcode = 254
	opCheckArgCount opcode = 255

	opSave          opcode = 256
	opRestore       opcode = 257
	opLogShift      opcode = 258
	opArtShift      opcode = 259
	opSetFont       opcode = 260
	opSaveUndo      opcode = 265
	opRestoreUndo   opcode = 266
	opPrintUnicode  opcode = 267
	opCheckUnicode  opcode = 268
	opSetTrueColour opcode = 269
)
