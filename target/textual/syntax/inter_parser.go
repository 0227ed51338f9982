// Code generated from Inter.g4 by ANTLR 4.13.2. DO NOT EDIT.

package syntax // Inter
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type InterParser struct {
	*antlr.BaseParser
}

var InterParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func interParserInit() {
	staticData := &InterParserStaticData
	staticData.LiteralNames = []string{
		"", "'package'", "'pragma'", "'insert'", "'constant'", "'='", "'variable'",
		"'typename'", "'<='", "'->'", "'instance'", "'property'", "'permission'",
		"'for'", "'to'", "'have'", "'propertyvalue'", "'of'", "'local'", "'inv'",
		"'val'", "'ref'", "'lab'", "'assembly'", "'code'", "'evaluation'", "'reference'",
		"'cast'", "'<-'", "'version'", "'packagetype'", "'primitive'", "'splat'",
		"'plug'", "'socket'", "'('", "')'", "'bounded'", "','", "'}'", "'list'",
		"'words'", "'bytes'", "'{'", "", "", "", "", "", "", "", "", "", "",
		"", "'~~>'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "OPEN", "FORM", "NUMBER", "TEXT",
		"MARKED_TEXT", "PRIMITIVE", "OPCODE", "LABEL", "ANNOTATION", "NAME",
		"INDENT", "NEWLINE", "WIRE", "SPACE",
	}
	staticData.RuleNames = []string{
		"file", "line", "instruction", "marker", "annotation", "extended", "value",
		"name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 56, 244, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 1, 0, 5, 0, 18, 8, 0, 10, 0, 12,
		0, 21, 9, 0, 1, 0, 1, 0, 1, 1, 3, 1, 26, 8, 1, 1, 1, 3, 1, 29, 8, 1, 1,
		1, 1, 1, 1, 2, 1, 2, 3, 2, 35, 8, 2, 1, 2, 1, 2, 1, 2, 5, 2, 40, 8, 2,
		10, 2, 12, 2, 43, 9, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 4, 2, 51, 8,
		2, 11, 2, 12, 2, 52, 1, 2, 1, 2, 3, 2, 57, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2,
		5, 2, 63, 8, 2, 10, 2, 12, 2, 66, 9, 2, 1, 2, 1, 2, 3, 2, 70, 8, 2, 1,
		2, 1, 2, 1, 2, 3, 2, 75, 8, 2, 1, 2, 5, 2, 78, 8, 2, 10, 2, 12, 2, 81,
		9, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 4, 2, 90, 8, 2, 11, 2,
		12, 2, 91, 3, 2, 94, 8, 2, 1, 2, 5, 2, 97, 8, 2, 10, 2, 12, 2, 100, 9,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 107, 8, 2, 1, 2, 5, 2, 110, 8, 2,
		10, 2, 12, 2, 113, 9, 2, 1, 2, 1, 2, 3, 2, 117, 8, 2, 1, 2, 1, 2, 5, 2,
		121, 8, 2, 10, 2, 12, 2, 124, 9, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2,
		1, 2, 3, 2, 133, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2,
		1, 2, 3, 2, 144, 8, 2, 1, 2, 1, 2, 5, 2, 148, 8, 2, 10, 2, 12, 2, 151,
		9, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 157, 8, 2, 1, 2, 1, 2, 3, 2, 161, 8,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 3, 2, 177, 8, 2, 1, 2, 1, 2, 5, 2, 181, 8, 2, 10, 2, 12,
		2, 184, 9, 2, 1, 2, 1, 2, 5, 2, 188, 8, 2, 10, 2, 12, 2, 191, 9, 2, 3,
		2, 193, 8, 2, 1, 3, 1, 3, 1, 3, 4, 3, 198, 8, 3, 11, 3, 12, 3, 199, 1,
		3, 1, 3, 1, 4, 1, 4, 1, 4, 3, 4, 207, 8, 4, 1, 5, 3, 5, 210, 8, 5, 1, 5,
		1, 5, 1, 5, 1, 5, 5, 5, 216, 8, 5, 10, 5, 12, 5, 219, 9, 5, 3, 5, 221,
		8, 5, 1, 5, 1, 5, 3, 5, 225, 8, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5,
		3, 5, 233, 8, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 240, 8, 6, 1, 7, 1,
		7, 1, 7, 0, 0, 8, 0, 2, 4, 6, 8, 10, 12, 14, 0, 7, 1, 0, 20, 21, 1, 0,
		29, 31, 1, 0, 54, 54, 1, 0, 32, 34, 1, 0, 43, 44, 1, 0, 41, 42, 7, 0, 1,
		4, 6, 7, 10, 27, 29, 34, 37, 37, 40, 42, 52, 52, 296, 0, 19, 1, 0, 0, 0,
		2, 25, 1, 0, 0, 0, 4, 192, 1, 0, 0, 0, 6, 194, 1, 0, 0, 0, 8, 203, 1, 0,
		0, 0, 10, 232, 1, 0, 0, 0, 12, 239, 1, 0, 0, 0, 14, 241, 1, 0, 0, 0, 16,
		18, 3, 2, 1, 0, 17, 16, 1, 0, 0, 0, 18, 21, 1, 0, 0, 0, 19, 17, 1, 0, 0,
		0, 19, 20, 1, 0, 0, 0, 20, 22, 1, 0, 0, 0, 21, 19, 1, 0, 0, 0, 22, 23,
		5, 0, 0, 1, 23, 1, 1, 0, 0, 0, 24, 26, 5, 53, 0, 0, 25, 24, 1, 0, 0, 0,
		25, 26, 1, 0, 0, 0, 26, 28, 1, 0, 0, 0, 27, 29, 3, 4, 2, 0, 28, 27, 1,
		0, 0, 0, 28, 29, 1, 0, 0, 0, 29, 30, 1, 0, 0, 0, 30, 31, 5, 54, 0, 0, 31,
		3, 1, 0, 0, 0, 32, 34, 5, 1, 0, 0, 33, 35, 3, 6, 3, 0, 34, 33, 1, 0, 0,
		0, 34, 35, 1, 0, 0, 0, 35, 36, 1, 0, 0, 0, 36, 37, 3, 14, 7, 0, 37, 41,
		3, 14, 7, 0, 38, 40, 3, 8, 4, 0, 39, 38, 1, 0, 0, 0, 40, 43, 1, 0, 0, 0,
		41, 39, 1, 0, 0, 0, 41, 42, 1, 0, 0, 0, 42, 193, 1, 0, 0, 0, 43, 41, 1,
		0, 0, 0, 44, 45, 5, 2, 0, 0, 45, 46, 3, 14, 7, 0, 46, 47, 5, 46, 0, 0,
		47, 193, 1, 0, 0, 0, 48, 50, 5, 3, 0, 0, 49, 51, 5, 46, 0, 0, 50, 49, 1,
		0, 0, 0, 51, 52, 1, 0, 0, 0, 52, 50, 1, 0, 0, 0, 52, 53, 1, 0, 0, 0, 53,
		193, 1, 0, 0, 0, 54, 56, 5, 4, 0, 0, 55, 57, 3, 6, 3, 0, 56, 55, 1, 0,
		0, 0, 56, 57, 1, 0, 0, 0, 57, 58, 1, 0, 0, 0, 58, 59, 3, 14, 7, 0, 59,
		60, 5, 5, 0, 0, 60, 64, 3, 10, 5, 0, 61, 63, 3, 8, 4, 0, 62, 61, 1, 0,
		0, 0, 63, 66, 1, 0, 0, 0, 64, 62, 1, 0, 0, 0, 64, 65, 1, 0, 0, 0, 65, 193,
		1, 0, 0, 0, 66, 64, 1, 0, 0, 0, 67, 69, 5, 6, 0, 0, 68, 70, 3, 6, 3, 0,
		69, 68, 1, 0, 0, 0, 69, 70, 1, 0, 0, 0, 70, 71, 1, 0, 0, 0, 71, 74, 3,
		14, 7, 0, 72, 73, 5, 5, 0, 0, 73, 75, 3, 12, 6, 0, 74, 72, 1, 0, 0, 0,
		74, 75, 1, 0, 0, 0, 75, 79, 1, 0, 0, 0, 76, 78, 3, 8, 4, 0, 77, 76, 1,
		0, 0, 0, 78, 81, 1, 0, 0, 0, 79, 77, 1, 0, 0, 0, 79, 80, 1, 0, 0, 0, 80,
		193, 1, 0, 0, 0, 81, 79, 1, 0, 0, 0, 82, 83, 5, 7, 0, 0, 83, 93, 3, 14,
		7, 0, 84, 85, 5, 8, 0, 0, 85, 94, 3, 14, 7, 0, 86, 89, 5, 5, 0, 0, 87,
		90, 3, 14, 7, 0, 88, 90, 5, 9, 0, 0, 89, 87, 1, 0, 0, 0, 89, 88, 1, 0,
		0, 0, 90, 91, 1, 0, 0, 0, 91, 89, 1, 0, 0, 0, 91, 92, 1, 0, 0, 0, 92, 94,
		1, 0, 0, 0, 93, 84, 1, 0, 0, 0, 93, 86, 1, 0, 0, 0, 94, 98, 1, 0, 0, 0,
		95, 97, 3, 8, 4, 0, 96, 95, 1, 0, 0, 0, 97, 100, 1, 0, 0, 0, 98, 96, 1,
		0, 0, 0, 98, 99, 1, 0, 0, 0, 99, 193, 1, 0, 0, 0, 100, 98, 1, 0, 0, 0,
		101, 102, 5, 10, 0, 0, 102, 103, 3, 6, 3, 0, 103, 106, 3, 14, 7, 0, 104,
		105, 5, 5, 0, 0, 105, 107, 3, 12, 6, 0, 106, 104, 1, 0, 0, 0, 106, 107,
		1, 0, 0, 0, 107, 111, 1, 0, 0, 0, 108, 110, 3, 8, 4, 0, 109, 108, 1, 0,
		0, 0, 110, 113, 1, 0, 0, 0, 111, 109, 1, 0, 0, 0, 111, 112, 1, 0, 0, 0,
		112, 193, 1, 0, 0, 0, 113, 111, 1, 0, 0, 0, 114, 116, 5, 11, 0, 0, 115,
		117, 3, 6, 3, 0, 116, 115, 1, 0, 0, 0, 116, 117, 1, 0, 0, 0, 117, 118,
		1, 0, 0, 0, 118, 122, 3, 14, 7, 0, 119, 121, 3, 8, 4, 0, 120, 119, 1, 0,
		0, 0, 121, 124, 1, 0, 0, 0, 122, 120, 1, 0, 0, 0, 122, 123, 1, 0, 0, 0,
		123, 193, 1, 0, 0, 0, 124, 122, 1, 0, 0, 0, 125, 126, 5, 12, 0, 0, 126,
		127, 5, 13, 0, 0, 127, 128, 3, 14, 7, 0, 128, 129, 5, 14, 0, 0, 129, 130,
		5, 15, 0, 0, 130, 132, 3, 14, 7, 0, 131, 133, 3, 14, 7, 0, 132, 131, 1,
		0, 0, 0, 132, 133, 1, 0, 0, 0, 133, 193, 1, 0, 0, 0, 134, 135, 5, 16, 0,
		0, 135, 136, 3, 14, 7, 0, 136, 137, 5, 17, 0, 0, 137, 138, 3, 14, 7, 0,
		138, 139, 5, 5, 0, 0, 139, 140, 3, 12, 6, 0, 140, 193, 1, 0, 0, 0, 141,
		143, 5, 18, 0, 0, 142, 144, 3, 6, 3, 0, 143, 142, 1, 0, 0, 0, 143, 144,
		1, 0, 0, 0, 144, 145, 1, 0, 0, 0, 145, 149, 3, 14, 7, 0, 146, 148, 3, 8,
		4, 0, 147, 146, 1, 0, 0, 0, 148, 151, 1, 0, 0, 0, 149, 147, 1, 0, 0, 0,
		149, 150, 1, 0, 0, 0, 150, 193, 1, 0, 0, 0, 151, 149, 1, 0, 0, 0, 152,
		156, 5, 19, 0, 0, 153, 157, 5, 48, 0, 0, 154, 157, 5, 49, 0, 0, 155, 157,
		3, 14, 7, 0, 156, 153, 1, 0, 0, 0, 156, 154, 1, 0, 0, 0, 156, 155, 1, 0,
		0, 0, 157, 193, 1, 0, 0, 0, 158, 160, 7, 0, 0, 0, 159, 161, 3, 6, 3, 0,
		160, 159, 1, 0, 0, 0, 160, 161, 1, 0, 0, 0, 161, 162, 1, 0, 0, 0, 162,
		193, 3, 12, 6, 0, 163, 164, 5, 22, 0, 0, 164, 193, 5, 50, 0, 0, 165, 193,
		5, 50, 0, 0, 166, 167, 5, 23, 0, 0, 167, 193, 3, 14, 7, 0, 168, 177, 5,
		24, 0, 0, 169, 177, 5, 25, 0, 0, 170, 177, 5, 26, 0, 0, 171, 172, 5, 27,
		0, 0, 172, 173, 3, 14, 7, 0, 173, 174, 5, 28, 0, 0, 174, 175, 3, 14, 7,
		0, 175, 177, 1, 0, 0, 0, 176, 168, 1, 0, 0, 0, 176, 169, 1, 0, 0, 0, 176,
		170, 1, 0, 0, 0, 176, 171, 1, 0, 0, 0, 177, 193, 1, 0, 0, 0, 178, 182,
		7, 1, 0, 0, 179, 181, 8, 2, 0, 0, 180, 179, 1, 0, 0, 0, 181, 184, 1, 0,
		0, 0, 182, 180, 1, 0, 0, 0, 182, 183, 1, 0, 0, 0, 183, 193, 1, 0, 0, 0,
		184, 182, 1, 0, 0, 0, 185, 189, 7, 3, 0, 0, 186, 188, 8, 2, 0, 0, 187,
		186, 1, 0, 0, 0, 188, 191, 1, 0, 0, 0, 189, 187, 1, 0, 0, 0, 189, 190,
		1, 0, 0, 0, 190, 193, 1, 0, 0, 0, 191, 189, 1, 0, 0, 0, 192, 32, 1, 0,
		0, 0, 192, 44, 1, 0, 0, 0, 192, 48, 1, 0, 0, 0, 192, 54, 1, 0, 0, 0, 192,
		67, 1, 0, 0, 0, 192, 82, 1, 0, 0, 0, 192, 101, 1, 0, 0, 0, 192, 114, 1,
		0, 0, 0, 192, 125, 1, 0, 0, 0, 192, 134, 1, 0, 0, 0, 192, 141, 1, 0, 0,
		0, 192, 152, 1, 0, 0, 0, 192, 158, 1, 0, 0, 0, 192, 163, 1, 0, 0, 0, 192,
		165, 1, 0, 0, 0, 192, 166, 1, 0, 0, 0, 192, 176, 1, 0, 0, 0, 192, 178,
		1, 0, 0, 0, 192, 185, 1, 0, 0, 0, 193, 5, 1, 0, 0, 0, 194, 197, 5, 35,
		0, 0, 195, 198, 3, 14, 7, 0, 196, 198, 5, 9, 0, 0, 197, 195, 1, 0, 0, 0,
		197, 196, 1, 0, 0, 0, 198, 199, 1, 0, 0, 0, 199, 197, 1, 0, 0, 0, 199,
		200, 1, 0, 0, 0, 200, 201, 1, 0, 0, 0, 201, 202, 5, 36, 0, 0, 202, 7, 1,
		0, 0, 0, 203, 206, 5, 51, 0, 0, 204, 205, 5, 5, 0, 0, 205, 207, 3, 12,
		6, 0, 206, 204, 1, 0, 0, 0, 206, 207, 1, 0, 0, 0, 207, 9, 1, 0, 0, 0, 208,
		210, 5, 37, 0, 0, 209, 208, 1, 0, 0, 0, 209, 210, 1, 0, 0, 0, 210, 211,
		1, 0, 0, 0, 211, 220, 7, 4, 0, 0, 212, 217, 3, 12, 6, 0, 213, 214, 5, 38,
		0, 0, 214, 216, 3, 12, 6, 0, 215, 213, 1, 0, 0, 0, 216, 219, 1, 0, 0, 0,
		217, 215, 1, 0, 0, 0, 217, 218, 1, 0, 0, 0, 218, 221, 1, 0, 0, 0, 219,
		217, 1, 0, 0, 0, 220, 212, 1, 0, 0, 0, 220, 221, 1, 0, 0, 0, 221, 222,
		1, 0, 0, 0, 222, 233, 5, 39, 0, 0, 223, 225, 5, 37, 0, 0, 224, 223, 1,
		0, 0, 0, 224, 225, 1, 0, 0, 0, 225, 226, 1, 0, 0, 0, 226, 227, 5, 40, 0,
		0, 227, 228, 5, 17, 0, 0, 228, 229, 3, 12, 6, 0, 229, 230, 7, 5, 0, 0,
		230, 233, 1, 0, 0, 0, 231, 233, 3, 12, 6, 0, 232, 209, 1, 0, 0, 0, 232,
		224, 1, 0, 0, 0, 232, 231, 1, 0, 0, 0, 233, 11, 1, 0, 0, 0, 234, 240, 5,
		45, 0, 0, 235, 240, 5, 46, 0, 0, 236, 240, 5, 47, 0, 0, 237, 240, 5, 48,
		0, 0, 238, 240, 3, 14, 7, 0, 239, 234, 1, 0, 0, 0, 239, 235, 1, 0, 0, 0,
		239, 236, 1, 0, 0, 0, 239, 237, 1, 0, 0, 0, 239, 238, 1, 0, 0, 0, 240,
		13, 1, 0, 0, 0, 241, 242, 7, 6, 0, 0, 242, 15, 1, 0, 0, 0, 37, 19, 25,
		28, 34, 41, 52, 56, 64, 69, 74, 79, 89, 91, 93, 98, 106, 111, 116, 122,
		132, 143, 149, 156, 160, 176, 182, 189, 192, 197, 199, 206, 209, 217, 220,
		224, 232, 239,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// InterParserInit initializes any static state used to implement InterParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewInterParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func InterParserInit() {
	staticData := &InterParserStaticData
	staticData.once.Do(interParserInit)
}

// NewInterParser produces a new parser instance for the optional input antlr.TokenStream.
func NewInterParser(input antlr.TokenStream) *InterParser {
	InterParserInit()
	this := new(InterParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &InterParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Inter.g4"

	return this
}

// InterParser tokens.
const (
	InterParserEOF         = antlr.TokenEOF
	InterParserT__0        = 1
	InterParserT__1        = 2
	InterParserT__2        = 3
	InterParserT__3        = 4
	InterParserT__4        = 5
	InterParserT__5        = 6
	InterParserT__6        = 7
	InterParserT__7        = 8
	InterParserT__8        = 9
	InterParserT__9        = 10
	InterParserT__10       = 11
	InterParserT__11       = 12
	InterParserT__12       = 13
	InterParserT__13       = 14
	InterParserT__14       = 15
	InterParserT__15       = 16
	InterParserT__16       = 17
	InterParserT__17       = 18
	InterParserT__18       = 19
	InterParserT__19       = 20
	InterParserT__20       = 21
	InterParserT__21       = 22
	InterParserT__22       = 23
	InterParserT__23       = 24
	InterParserT__24       = 25
	InterParserT__25       = 26
	InterParserT__26       = 27
	InterParserT__27       = 28
	InterParserT__28       = 29
	InterParserT__29       = 30
	InterParserT__30       = 31
	InterParserT__31       = 32
	InterParserT__32       = 33
	InterParserT__33       = 34
	InterParserT__34       = 35
	InterParserT__35       = 36
	InterParserT__36       = 37
	InterParserT__37       = 38
	InterParserT__38       = 39
	InterParserT__39       = 40
	InterParserT__40       = 41
	InterParserT__41       = 42
	InterParserOPEN        = 43
	InterParserFORM        = 44
	InterParserNUMBER      = 45
	InterParserTEXT        = 46
	InterParserMARKED_TEXT = 47
	InterParserPRIMITIVE   = 48
	InterParserOPCODE      = 49
	InterParserLABEL       = 50
	InterParserANNOTATION  = 51
	InterParserNAME        = 52
	InterParserINDENT      = 53
	InterParserNEWLINE     = 54
	InterParserWIRE        = 55
	InterParserSPACE       = 56
)

// InterParser rules.
const (
	InterParserRULE_file        = 0
	InterParserRULE_line        = 1
	InterParserRULE_instruction = 2
	InterParserRULE_marker      = 3
	InterParserRULE_annotation  = 4
	InterParserRULE_extended    = 5
	InterParserRULE_value       = 6
	InterParserRULE_name        = 7
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllLine() []ILineContext
	Line(i int) ILineContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(InterParserEOF, 0)
}

func (s *FileContext) AllLine() []ILineContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ILineContext); ok {
			len++
		}
	}

	tst := make([]ILineContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ILineContext); ok {
			tst[i] = t.(ILineContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Line(i int) ILineContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILineContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILineContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *InterParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, InterParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(19)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&28147531762179294) != 0 {
		{
			p.SetState(16)
			p.Line()
		}

		p.SetState(21)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(22)
		p.Match(InterParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ILineContext is an interface to support dynamic dispatch.
type ILineContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NEWLINE() antlr.TerminalNode
	INDENT() antlr.TerminalNode
	Instruction() IInstructionContext

	// IsLineContext differentiates from other interfaces.
	IsLineContext()
}

type LineContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLineContext() *LineContext {
	var p = new(LineContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_line
	return p
}

func InitEmptyLineContext(p *LineContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_line
}

func (*LineContext) IsLineContext() {}

func NewLineContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LineContext {
	var p = new(LineContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_line

	return p
}

func (s *LineContext) GetParser() antlr.Parser { return s.parser }

func (s *LineContext) NEWLINE() antlr.TerminalNode {
	return s.GetToken(InterParserNEWLINE, 0)
}

func (s *LineContext) INDENT() antlr.TerminalNode {
	return s.GetToken(InterParserINDENT, 0)
}

func (s *LineContext) Instruction() IInstructionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInstructionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInstructionContext)
}

func (s *LineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LineContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *InterParser) Line() (localctx ILineContext) {
	localctx = NewLineContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, InterParserRULE_line)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(25)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == InterParserINDENT {
		{
			p.SetState(24)
			p.Match(InterParserINDENT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(28)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1125933997956318) != 0 {
		{
			p.SetState(27)
			p.Instruction()
		}

	}
	{
		p.SetState(30)
		p.Match(InterParserNEWLINE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IInstructionContext is an interface to support dynamic dispatch.
type IInstructionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsInstructionContext differentiates from other interfaces.
	IsInstructionContext()
}

type InstructionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInstructionContext() *InstructionContext {
	var p = new(InstructionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_instruction
	return p
}

func InitEmptyInstructionContext(p *InstructionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_instruction
}

func (*InstructionContext) IsInstructionContext() {}

func NewInstructionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InstructionContext {
	var p = new(InstructionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_instruction

	return p
}

func (s *InstructionContext) GetParser() antlr.Parser { return s.parser }

func (s *InstructionContext) CopyAll(ctx *InstructionContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *InstructionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InstructionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type LabelUseContext struct {
	InstructionContext
}

func NewLabelUseContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LabelUseContext {
	var p = new(LabelUseContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *LabelUseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelUseContext) LABEL() antlr.TerminalNode {
	return s.GetToken(InterParserLABEL, 0)
}

type GroupContext struct {
	InstructionContext
}

func NewGroupContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GroupContext {
	var p = new(GroupContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *GroupContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type VariableContext struct {
	InstructionContext
}

func NewVariableContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *VariableContext {
	var p = new(VariableContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *VariableContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

func (s *VariableContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *VariableContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *VariableContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type InvocationContext struct {
	InstructionContext
}

func NewInvocationContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InvocationContext {
	var p = new(InvocationContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *InvocationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InvocationContext) PRIMITIVE() antlr.TerminalNode {
	return s.GetToken(InterParserPRIMITIVE, 0)
}

func (s *InvocationContext) OPCODE() antlr.TerminalNode {
	return s.GetToken(InterParserOPCODE, 0)
}

func (s *InvocationContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type InstanceContext struct {
	InstructionContext
}

func NewInstanceContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InstanceContext {
	var p = new(InstanceContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *InstanceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InstanceContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

func (s *InstanceContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *InstanceContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *InstanceContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *InstanceContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type ConstantContext struct {
	InstructionContext
}

func NewConstantContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstantContext {
	var p = new(ConstantContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *ConstantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ConstantContext) Extended() IExtendedContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExtendedContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExtendedContext)
}

func (s *ConstantContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

func (s *ConstantContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *ConstantContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type OperandContext struct {
	InstructionContext
}

func NewOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OperandContext {
	var p = new(OperandContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *OperandContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

type LabelContext struct {
	InstructionContext
}

func NewLabelContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LabelContext {
	var p = new(LabelContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) LABEL() antlr.TerminalNode {
	return s.GetToken(InterParserLABEL, 0)
}

type PropertyValueContext struct {
	InstructionContext
}

func NewPropertyValueContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PropertyValueContext {
	var p = new(PropertyValueContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *PropertyValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyValueContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PropertyValueContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PropertyValueContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

type LocalContext struct {
	InstructionContext
}

func NewLocalContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LocalContext {
	var p = new(LocalContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *LocalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LocalContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *LocalContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

func (s *LocalContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *LocalContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type UnlinkedContext struct {
	InstructionContext
}

func NewUnlinkedContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UnlinkedContext {
	var p = new(UnlinkedContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *UnlinkedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnlinkedContext) AllNEWLINE() []antlr.TerminalNode {
	return s.GetTokens(InterParserNEWLINE)
}

func (s *UnlinkedContext) NEWLINE(i int) antlr.TerminalNode {
	return s.GetToken(InterParserNEWLINE, i)
}

type PragmaContext struct {
	InstructionContext
}

func NewPragmaContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PragmaContext {
	var p = new(PragmaContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *PragmaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PragmaContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PragmaContext) TEXT() antlr.TerminalNode {
	return s.GetToken(InterParserTEXT, 0)
}

type InsertContext struct {
	InstructionContext
}

func NewInsertContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InsertContext {
	var p = new(InsertContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *InsertContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InsertContext) AllTEXT() []antlr.TerminalNode {
	return s.GetTokens(InterParserTEXT)
}

func (s *InsertContext) TEXT(i int) antlr.TerminalNode {
	return s.GetToken(InterParserTEXT, i)
}

type ConventionContext struct {
	InstructionContext
}

func NewConventionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConventionContext {
	var p = new(ConventionContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *ConventionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConventionContext) AllNEWLINE() []antlr.TerminalNode {
	return s.GetTokens(InterParserNEWLINE)
}

func (s *ConventionContext) NEWLINE(i int) antlr.TerminalNode {
	return s.GetToken(InterParserNEWLINE, i)
}

type TypenameContext struct {
	InstructionContext
}

func NewTypenameContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TypenameContext {
	var p = new(TypenameContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *TypenameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypenameContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *TypenameContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TypenameContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *TypenameContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type PermissionContext struct {
	InstructionContext
}

func NewPermissionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PermissionContext {
	var p = new(PermissionContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *PermissionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PermissionContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PermissionContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type PackageContext struct {
	InstructionContext
}

func NewPackageContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PackageContext {
	var p = new(PackageContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *PackageContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PackageContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PackageContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PackageContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

func (s *PackageContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *PackageContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type PropertyContext struct {
	InstructionContext
}

func NewPropertyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PropertyContext {
	var p = new(PropertyContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PropertyContext) Marker() IMarkerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMarkerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMarkerContext)
}

func (s *PropertyContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *PropertyContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnnotationContext)
}

type AssemblyContext struct {
	InstructionContext
}

func NewAssemblyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AssemblyContext {
	var p = new(AssemblyContext)

	InitEmptyInstructionContext(&p.InstructionContext)
	p.parser = parser
	p.CopyAll(ctx.(*InstructionContext))

	return p
}

func (s *AssemblyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssemblyContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (p *InterParser) Instruction() (localctx IInstructionContext) {
	localctx = NewInstructionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, InterParserRULE_instruction)
	var _la int

	p.SetState(192)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case InterParserT__0:
		localctx = NewPackageContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(32)
			p.Match(InterParserT__0)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(34)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__34 {
			{
				p.SetState(33)
				p.Marker()
			}

		}
		{
			p.SetState(36)
			p.Name()
		}
		{
			p.SetState(37)
			p.Name()
		}
		p.SetState(41)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(38)
				p.Annotation()
			}

			p.SetState(43)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__1:
		localctx = NewPragmaContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(44)
			p.Match(InterParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(45)
			p.Name()
		}
		{
			p.SetState(46)
			p.Match(InterParserTEXT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserT__2:
		localctx = NewInsertContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(48)
			p.Match(InterParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(50)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == InterParserTEXT {
			{
				p.SetState(49)
				p.Match(InterParserTEXT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(52)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__3:
		localctx = NewConstantContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(54)
			p.Match(InterParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(56)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__34 {
			{
				p.SetState(55)
				p.Marker()
			}

		}
		{
			p.SetState(58)
			p.Name()
		}
		{
			p.SetState(59)
			p.Match(InterParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(60)
			p.Extended()
		}
		p.SetState(64)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(61)
				p.Annotation()
			}

			p.SetState(66)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__5:
		localctx = NewVariableContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(67)
			p.Match(InterParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(69)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__34 {
			{
				p.SetState(68)
				p.Marker()
			}

		}
		{
			p.SetState(71)
			p.Name()
		}
		p.SetState(74)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__4 {
			{
				p.SetState(72)
				p.Match(InterParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(73)
				p.Value()
			}

		}
		p.SetState(79)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(76)
				p.Annotation()
			}

			p.SetState(81)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__6:
		localctx = NewTypenameContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(82)
			p.Match(InterParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(83)
			p.Name()
		}
		p.SetState(93)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case InterParserT__7:
			{
				p.SetState(84)
				p.Match(InterParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(85)
				p.Name()
			}

		case InterParserT__4:
			{
				p.SetState(86)
				p.Match(InterParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(89)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4511467739021022) != 0) {
				p.SetState(89)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}

				switch p.GetTokenStream().LA(1) {
				case InterParserT__0, InterParserT__1, InterParserT__2, InterParserT__3, InterParserT__5, InterParserT__6, InterParserT__9, InterParserT__10, InterParserT__11, InterParserT__12, InterParserT__13, InterParserT__14, InterParserT__15, InterParserT__16, InterParserT__17, InterParserT__18, InterParserT__19, InterParserT__20, InterParserT__21, InterParserT__22, InterParserT__23, InterParserT__24, InterParserT__25, InterParserT__26, InterParserT__28, InterParserT__29, InterParserT__30, InterParserT__31, InterParserT__32, InterParserT__33, InterParserT__36, InterParserT__39, InterParserT__40, InterParserT__41, InterParserNAME:
					{
						p.SetState(87)
						p.Name()
					}

				case InterParserT__8:
					{
						p.SetState(88)
						p.Match(InterParserT__8)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				default:
					p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
					goto errorExit
				}

				p.SetState(91)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(98)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(95)
				p.Annotation()
			}

			p.SetState(100)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__9:
		localctx = NewInstanceContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(101)
			p.Match(InterParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(102)
			p.Marker()
		}
		{
			p.SetState(103)
			p.Name()
		}
		p.SetState(106)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__4 {
			{
				p.SetState(104)
				p.Match(InterParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(105)
				p.Value()
			}

		}
		p.SetState(111)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(108)
				p.Annotation()
			}

			p.SetState(113)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__10:
		localctx = NewPropertyContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(114)
			p.Match(InterParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(116)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__34 {
			{
				p.SetState(115)
				p.Marker()
			}

		}
		{
			p.SetState(118)
			p.Name()
		}
		p.SetState(122)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(119)
				p.Annotation()
			}

			p.SetState(124)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__11:
		localctx = NewPermissionContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(125)
			p.Match(InterParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(126)
			p.Match(InterParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(127)
			p.Name()
		}
		{
			p.SetState(128)
			p.Match(InterParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(129)
			p.Match(InterParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(130)
			p.Name()
		}
		p.SetState(132)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4511467739020510) != 0 {
			{
				p.SetState(131)
				p.Name()
			}

		}

	case InterParserT__15:
		localctx = NewPropertyValueContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(134)
			p.Match(InterParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(135)
			p.Name()
		}
		{
			p.SetState(136)
			p.Match(InterParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(137)
			p.Name()
		}
		{
			p.SetState(138)
			p.Match(InterParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(139)
			p.Value()
		}

	case InterParserT__17:
		localctx = NewLocalContext(p, localctx)
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(141)
			p.Match(InterParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(143)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__34 {
			{
				p.SetState(142)
				p.Marker()
			}

		}
		{
			p.SetState(145)
			p.Name()
		}
		p.SetState(149)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == InterParserANNOTATION {
			{
				p.SetState(146)
				p.Annotation()
			}

			p.SetState(151)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__18:
		localctx = NewInvocationContext(p, localctx)
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(152)
			p.Match(InterParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(156)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case InterParserPRIMITIVE:
			{
				p.SetState(153)
				p.Match(InterParserPRIMITIVE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case InterParserOPCODE:
			{
				p.SetState(154)
				p.Match(InterParserOPCODE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case InterParserT__0, InterParserT__1, InterParserT__2, InterParserT__3, InterParserT__5, InterParserT__6, InterParserT__9, InterParserT__10, InterParserT__11, InterParserT__12, InterParserT__13, InterParserT__14, InterParserT__15, InterParserT__16, InterParserT__17, InterParserT__18, InterParserT__19, InterParserT__20, InterParserT__21, InterParserT__22, InterParserT__23, InterParserT__24, InterParserT__25, InterParserT__26, InterParserT__28, InterParserT__29, InterParserT__30, InterParserT__31, InterParserT__32, InterParserT__33, InterParserT__36, InterParserT__39, InterParserT__40, InterParserT__41, InterParserNAME:
			{
				p.SetState(155)
				p.Name()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case InterParserT__19, InterParserT__20:
		localctx = NewOperandContext(p, localctx)
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(158)
			_la = p.GetTokenStream().LA(1)

			if !(_la == InterParserT__19 || _la == InterParserT__20) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(160)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__34 {
			{
				p.SetState(159)
				p.Marker()
			}

		}
		{
			p.SetState(162)
			p.Value()
		}

	case InterParserT__21:
		localctx = NewLabelUseContext(p, localctx)
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(163)
			p.Match(InterParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(164)
			p.Match(InterParserLABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserLABEL:
		localctx = NewLabelContext(p, localctx)
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(165)
			p.Match(InterParserLABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserT__22:
		localctx = NewAssemblyContext(p, localctx)
		p.EnterOuterAlt(localctx, 16)
		{
			p.SetState(166)
			p.Match(InterParserT__22)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(167)
			p.Name()
		}

	case InterParserT__23, InterParserT__24, InterParserT__25, InterParserT__26:
		localctx = NewGroupContext(p, localctx)
		p.EnterOuterAlt(localctx, 17)
		p.SetState(176)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case InterParserT__23:
			{
				p.SetState(168)
				p.Match(InterParserT__23)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case InterParserT__24:
			{
				p.SetState(169)
				p.Match(InterParserT__24)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case InterParserT__25:
			{
				p.SetState(170)
				p.Match(InterParserT__25)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case InterParserT__26:
			{
				p.SetState(171)
				p.Match(InterParserT__26)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(172)
				p.Name()
			}
			{
				p.SetState(173)
				p.Match(InterParserT__27)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(174)
				p.Name()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case InterParserT__28, InterParserT__29, InterParserT__30:
		localctx = NewConventionContext(p, localctx)
		p.EnterOuterAlt(localctx, 18)
		{
			p.SetState(178)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3758096384) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(182)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&126100789566373886) != 0 {
			{
				p.SetState(179)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == InterParserNEWLINE {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

			p.SetState(184)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case InterParserT__31, InterParserT__32, InterParserT__33:
		localctx = NewUnlinkedContext(p, localctx)
		p.EnterOuterAlt(localctx, 19)
		{
			p.SetState(185)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&30064771072) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(189)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&126100789566373886) != 0 {
			{
				p.SetState(186)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == InterParserNEWLINE {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

			p.SetState(191)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IMarkerContext is an interface to support dynamic dispatch.
type IMarkerContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext

	// IsMarkerContext differentiates from other interfaces.
	IsMarkerContext()
}

type MarkerContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMarkerContext() *MarkerContext {
	var p = new(MarkerContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_marker
	return p
}

func InitEmptyMarkerContext(p *MarkerContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_marker
}

func (*MarkerContext) IsMarkerContext() {}

func NewMarkerContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MarkerContext {
	var p = new(MarkerContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_marker

	return p
}

func (s *MarkerContext) GetParser() antlr.Parser { return s.parser }

func (s *MarkerContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *MarkerContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *MarkerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MarkerContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *InterParser) Marker() (localctx IMarkerContext) {
	localctx = NewMarkerContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, InterParserRULE_marker)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(194)
		p.Match(InterParserT__34)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4511467739021022) != 0) {
		p.SetState(197)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case InterParserT__0, InterParserT__1, InterParserT__2, InterParserT__3, InterParserT__5, InterParserT__6, InterParserT__9, InterParserT__10, InterParserT__11, InterParserT__12, InterParserT__13, InterParserT__14, InterParserT__15, InterParserT__16, InterParserT__17, InterParserT__18, InterParserT__19, InterParserT__20, InterParserT__21, InterParserT__22, InterParserT__23, InterParserT__24, InterParserT__25, InterParserT__26, InterParserT__28, InterParserT__29, InterParserT__30, InterParserT__31, InterParserT__32, InterParserT__33, InterParserT__36, InterParserT__39, InterParserT__40, InterParserT__41, InterParserNAME:
			{
				p.SetState(195)
				p.Name()
			}

		case InterParserT__8:
			{
				p.SetState(196)
				p.Match(InterParserT__8)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(199)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(201)
		p.Match(InterParserT__35)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IAnnotationContext is an interface to support dynamic dispatch.
type IAnnotationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ANNOTATION() antlr.TerminalNode
	Value() IValueContext

	// IsAnnotationContext differentiates from other interfaces.
	IsAnnotationContext()
}

type AnnotationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAnnotationContext() *AnnotationContext {
	var p = new(AnnotationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_annotation
	return p
}

func InitEmptyAnnotationContext(p *AnnotationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_annotation
}

func (*AnnotationContext) IsAnnotationContext() {}

func NewAnnotationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnnotationContext {
	var p = new(AnnotationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_annotation

	return p
}

func (s *AnnotationContext) GetParser() antlr.Parser { return s.parser }

func (s *AnnotationContext) ANNOTATION() antlr.TerminalNode {
	return s.GetToken(InterParserANNOTATION, 0)
}

func (s *AnnotationContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *AnnotationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AnnotationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *InterParser) Annotation() (localctx IAnnotationContext) {
	localctx = NewAnnotationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, InterParserRULE_annotation)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(203)
		p.Match(InterParserANNOTATION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(206)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == InterParserT__4 {
		{
			p.SetState(204)
			p.Match(InterParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(205)
			p.Value()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IExtendedContext is an interface to support dynamic dispatch.
type IExtendedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsExtendedContext differentiates from other interfaces.
	IsExtendedContext()
}

type ExtendedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExtendedContext() *ExtendedContext {
	var p = new(ExtendedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_extended
	return p
}

func InitEmptyExtendedContext(p *ExtendedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_extended
}

func (*ExtendedContext) IsExtendedContext() {}

func NewExtendedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExtendedContext {
	var p = new(ExtendedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_extended

	return p
}

func (s *ExtendedContext) GetParser() antlr.Parser { return s.parser }

func (s *ExtendedContext) CopyAll(ctx *ExtendedContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ExtendedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExtendedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type PlainContext struct {
	ExtendedContext
}

func NewPlainContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PlainContext {
	var p = new(PlainContext)

	InitEmptyExtendedContext(&p.ExtendedContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExtendedContext))

	return p
}

func (s *PlainContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PlainContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

type ExtentContext struct {
	ExtendedContext
	bounded antlr.Token
	unit    antlr.Token
}

func NewExtentContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ExtentContext {
	var p = new(ExtentContext)

	InitEmptyExtendedContext(&p.ExtendedContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExtendedContext))

	return p
}

func (s *ExtentContext) GetBounded() antlr.Token { return s.bounded }

func (s *ExtentContext) GetUnit() antlr.Token { return s.unit }

func (s *ExtentContext) SetBounded(v antlr.Token) { s.bounded = v }

func (s *ExtentContext) SetUnit(v antlr.Token) { s.unit = v }

func (s *ExtentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExtentContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

type ListContext struct {
	ExtendedContext
	bounded antlr.Token
	form    antlr.Token
}

func NewListContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ListContext {
	var p = new(ListContext)

	InitEmptyExtendedContext(&p.ExtendedContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExtendedContext))

	return p
}

func (s *ListContext) GetBounded() antlr.Token { return s.bounded }

func (s *ListContext) GetForm() antlr.Token { return s.form }

func (s *ListContext) SetBounded(v antlr.Token) { s.bounded = v }

func (s *ListContext) SetForm(v antlr.Token) { s.form = v }

func (s *ListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ListContext) OPEN() antlr.TerminalNode {
	return s.GetToken(InterParserOPEN, 0)
}

func (s *ListContext) FORM() antlr.TerminalNode {
	return s.GetToken(InterParserFORM, 0)
}

func (s *ListContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *ListContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (p *InterParser) Extended() (localctx IExtendedContext) {
	localctx = NewExtendedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, InterParserRULE_extended)
	var _la int

	p.SetState(232)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 35, p.GetParserRuleContext()) {
	case 1:
		localctx = NewListContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		p.SetState(209)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__36 {
			{
				p.SetState(208)

				var _m = p.Match(InterParserT__36)

				localctx.(*ListContext).bounded = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(211)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ListContext).form = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == InterParserOPEN || _la == InterParserFORM) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ListContext).form = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(220)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&5039233320352990) != 0 {
			{
				p.SetState(212)
				p.Value()
			}
			p.SetState(217)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == InterParserT__37 {
				{
					p.SetState(213)
					p.Match(InterParserT__37)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(214)
					p.Value()
				}

				p.SetState(219)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(222)
			p.Match(InterParserT__38)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		localctx = NewExtentContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(224)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == InterParserT__36 {
			{
				p.SetState(223)

				var _m = p.Match(InterParserT__36)

				localctx.(*ExtentContext).bounded = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(226)
			p.Match(InterParserT__39)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(227)
			p.Match(InterParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(228)
			p.Value()
		}
		{
			p.SetState(229)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ExtentContext).unit = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == InterParserT__40 || _la == InterParserT__41) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ExtentContext).unit = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 3:
		localctx = NewPlainContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(231)
			p.Value()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode
	TEXT() antlr.TerminalNode
	MARKED_TEXT() antlr.TerminalNode
	PRIMITIVE() antlr.TerminalNode
	Name() INameContext

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = new(ValueContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(InterParserNUMBER, 0)
}

func (s *ValueContext) TEXT() antlr.TerminalNode {
	return s.GetToken(InterParserTEXT, 0)
}

func (s *ValueContext) MARKED_TEXT() antlr.TerminalNode {
	return s.GetToken(InterParserMARKED_TEXT, 0)
}

func (s *ValueContext) PRIMITIVE() antlr.TerminalNode {
	return s.GetToken(InterParserPRIMITIVE, 0)
}

func (s *ValueContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *InterParser) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, InterParserRULE_value)
	p.SetState(239)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case InterParserNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(234)
			p.Match(InterParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserTEXT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(235)
			p.Match(InterParserTEXT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserMARKED_TEXT:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(236)
			p.Match(InterParserMARKED_TEXT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserPRIMITIVE:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(237)
			p.Match(InterParserPRIMITIVE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case InterParserT__0, InterParserT__1, InterParserT__2, InterParserT__3, InterParserT__5, InterParserT__6, InterParserT__9, InterParserT__10, InterParserT__11, InterParserT__12, InterParserT__13, InterParserT__14, InterParserT__15, InterParserT__16, InterParserT__17, InterParserT__18, InterParserT__19, InterParserT__20, InterParserT__21, InterParserT__22, InterParserT__23, InterParserT__24, InterParserT__25, InterParserT__26, InterParserT__28, InterParserT__29, InterParserT__30, InterParserT__31, InterParserT__32, InterParserT__33, InterParserT__36, InterParserT__39, InterParserT__40, InterParserT__41, InterParserNAME:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(238)
			p.Name()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = InterParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = InterParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(InterParserNAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *InterParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, InterParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(241)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4511467739020510) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}
