package model

// Grammar is what Understand sentences declare.
type Grammar struct{}

// TopicGrammar is the pattern of words that a Topic matches.
type TopicGrammar struct{}
