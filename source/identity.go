package source

import "strings"

// ExtensionName reads the title and author from the sentence that opens an
// extension. Both are empty if the file does not open with one.
//
// opening: ("Version" V "of")? title ("(" qualifier ")")? "by" author ("begins" | "begin") "here"
func ExtensionName(file *File) (title, author string) {
	opening, _, _ := strings.Cut(withoutLeadingComments(file.Content), "\n")
	words := strings.Fields(opening)
	if len(words) > 3 && strings.EqualFold(words[0], "version") {
		words = words[3:]
	}
	by := -1
	for index, word := range words {
		switch lower := strings.ToLower(word); {
		case lower == "by" && by < 0 && index > 0:
			by = index
		case (lower == "begins" || lower == "begin") && by >= 0 && index > by+1:
			title, _, _ = strings.Cut(strings.Join(words[:by], " "), " (")
			return title, strings.Join(words[by+1:index], " ")
		}
	}
	return "", ""
}

func withoutLeadingComments(content string) string {
	depth := 0
	for index, character := range content {
		switch {
		case character == '[':
			depth++
		case character == ']':
			depth--
		case depth <= 0 && character > ' ':
			return content[index:]
		}
	}
	return ""
}

// FileNest is a nest that holds one extension, wherever its file is and whatever the file is called.
func FileNest(file *File) Nest {
	return Nest{Path: file.Path, only: file}
}

// holdsOnly reports whether a nest is the FileNest of the named extension.
func (n Nest) holdsOnly(title, author string) bool {
	return n.only != nil && isExtension(n.only, title, author)
}

func isExtension(file *File, title, author string) bool {
	ownTitle, ownAuthor := ExtensionName(file)
	return FoldName(ownTitle) == FoldName(title) && FoldName(ownAuthor) == FoldName(author)
}

// ExtensionVersion gives the version number in the sentence that opens an extension, as it is written, or "".
func ExtensionVersion(file *File) string {
	opening, _, _ := strings.Cut(withoutLeadingComments(file.Content), "\n")
	if words := strings.Fields(opening); len(words) > 3 && strings.EqualFold(words[0], "version") {
		return words[1]
	}
	return ""
}
