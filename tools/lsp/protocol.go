package lsp

// The parts of the protocol that the server uses.

// position counts lines from 0, and characters in UTF-16 units.
type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string    `json:"uri"`
	Range textRange `json:"range"`
}

// parameters has the fields of every request and notification about a document.
type parameters struct {
	TextDocument struct {
		URI     string `json:"uri"`
		Version int    `json:"version"`
		Text    string `json:"text"`
	} `json:"textDocument"`
	ContentChanges []struct {
		Range *textRange `json:"range"`
		Text  string     `json:"text"`
	} `json:"contentChanges"`
	Position position  `json:"position"`
	NewName  string    `json:"newName"`
	Query    string    `json:"query"`
	Range    textRange `json:"range"`
	Context  struct {
		IncludeDeclaration bool `json:"includeDeclaration"`
	} `json:"context"`
}

type diagnostic struct {
	Range    textRange     `json:"range"`
	Severity int           `json:"severity"`
	Code     string        `json:"code"`
	Source   string        `json:"source"`
	Message  string        `json:"message"`
	Related  []relatedNote `json:"relatedInformation,omitempty"`
}

type relatedNote struct {
	Location location `json:"location"`
	Message  string   `json:"message"`
}

type publication struct {
	URI         string       `json:"uri"`
	Version     int          `json:"version"`
	Diagnostics []diagnostic `json:"diagnostics"`
}

type textEdit struct {
	Range   textRange `json:"range"`
	NewText string    `json:"newText"`
}

type codeAction struct {
	Title       string        `json:"title"`
	Kind        string        `json:"kind"`
	IsPreferred bool          `json:"isPreferred"`
	Diagnostics []diagnostic  `json:"diagnostics"`
	Edit        workspaceEdit `json:"edit"`
}

type workspaceEdit struct {
	Changes map[string][]textEdit `json:"changes"`
}

type renameTarget struct {
	Range       textRange `json:"range"`
	Placeholder string    `json:"placeholder"`
}

type foldingRange struct {
	StartLine int    `json:"startLine"`
	EndLine   int    `json:"endLine"`
	Kind      string `json:"kind,omitempty"`
}

type hover struct {
	Contents struct {
		Kind  string `json:"kind"`
		Value string `json:"value"`
	} `json:"contents"`
	Range textRange `json:"range"`
}

type completionList struct {
	IsIncomplete bool             `json:"isIncomplete"`
	Items        []completionItem `json:"items"`
}

type completionItem struct {
	Label    string   `json:"label"`
	Detail   string   `json:"detail,omitempty"`
	TextEdit textEdit `json:"textEdit"`
}

type documentSymbol struct {
	Name           string           `json:"name"`
	Kind           symbolKind       `json:"kind"`
	Range          textRange        `json:"range"`
	SelectionRange textRange        `json:"selectionRange"`
	Children       []documentSymbol `json:"children,omitempty"`
}

type workspaceSymbol struct {
	Name     string     `json:"name"`
	Kind     symbolKind `json:"kind"`
	Location location   `json:"location"`
	Detail   string     `json:"containerName"`
}

// symbolKind chooses the editor's icon.
type symbolKind int

const (
	namespaceSymbol symbolKind = 3
	classSymbol     symbolKind = 5
	propertySymbol  symbolKind = 7
	functionSymbol  symbolKind = 12
	variableSymbol  symbolKind = 13
	objectSymbol    symbolKind = 19
	eventSymbol     symbolKind = 24
)

type semanticTokens struct {
	Data []int `json:"data"`
}

// colour is a place in the legend of semantic tokens.
type colour int

const (
	kindColour colour = iota
	instanceColour
	variableColour
	propertyColour
	phraseColour
	ruleColour
	localColour
	headingColour
	textColour
	numberColour
	inform6Colour
	commentColour
)

const capabilities = `{
	"serverInfo": {"name": "nib"},
	"capabilities": {
		"positionEncoding": "utf-16",
		"textDocumentSync": {"openClose": true, "change": 2, "save": true},
		"codeActionProvider": {"codeActionKinds": ["quickfix"]},
		"definitionProvider": true,
		"referencesProvider": true,
		"hoverProvider": true,
		"documentSymbolProvider": true,
		"workspaceSymbolProvider": true,
		"foldingRangeProvider": true,
		"renameProvider": {"prepareProvider": true},
		"completionProvider": {},
		"semanticTokensProvider": {"full": true, "legend": {"tokenModifiers": [], "tokenTypes": [
			"type", "enumMember", "variable", "property", "function", "event", "parameter",
			"namespace", "string", "number", "macro", "comment"
		]}}
	}
}`
