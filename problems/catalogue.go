package problems

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed catalogue
var catalogue embed.FS

// Topic is the longer account of a family of related problems.
type Topic struct {
	Title   string
	Account string
	Codes   []Code
}

// Catalogue gives every topic. In the files, each is a "# Title" line, its account, and a paragraph of its codes.
func Catalogue() []Topic {
	names, _ := fs.Glob(catalogue, "catalogue/*.txt")
	var topics []Topic
	for _, name := range names {
		content, _ := catalogue.ReadFile(name)
		for _, entry := range strings.Split("\n"+string(content), "\n# ")[1:] {
			title, rest, _ := strings.Cut(entry, "\n")
			account, codes, _ := strings.Cut(rest, "\n\nPM_")
			topics = append(topics, Topic{title, strings.TrimSpace(account), strings.Fields("PM_" + codes)})
		}
	}
	return topics
}

// Explain finds a code, in any letter case and with or without its "PM_", and gives its proper spelling and its topic.
func Explain(written string) (Code, Topic, bool) {
	for _, topic := range Catalogue() {
		at := slices.IndexFunc(topic.Codes, func(code Code) bool {
			return strings.EqualFold(code, written) || strings.EqualFold(code, "PM_"+written)
		})
		if at >= 0 {
			return topic.Codes[at], topic, true
		}
	}
	return "", Topic{}, false
}
