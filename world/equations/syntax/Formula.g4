// The formula of an equation. Only its declared symbols can tell whether "ma" is one name or two, so the caller
// divides the names first, and passes one character for each token: x for a value and f for a function.
grammar Formula;

formula: equality EOF;

// Equals signs are accepted anywhere, so that a misplaced one can be explained.
equality: sum ('=' sum)*;
sum: product (operators += ('+' | '-') product)*;
product: juxtaposition (operators += ('*' | '/') juxtaposition)*;

// Values written side by side are multiplied first: "ab/cd" divides one product by another.
juxtaposition: signed power*;
signed: '-' signed | power;

// A function takes the whole product that follows it: "sin(1+x)/2" is the sine of a half.
power: FUNCTION product | (VALUE | '(' equality ')') ('^' signed)?;

FUNCTION: 'f';
VALUE: 'x';
