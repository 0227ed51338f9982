package model

// Notation is one way to write the values of a unit, such as "10kg".
type Notation struct{}

// Equation is a displayed equation.
type Equation struct {
	Declaration
}
