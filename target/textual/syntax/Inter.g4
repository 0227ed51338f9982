// Textual Inter: one instruction to a line, nested by tabs. The reader works out the nesting, and drops comments.
grammar Inter;

file: line* EOF;
line: INDENT? instruction? NEWLINE;

instruction
    : 'package' marker? name name annotation*                              # Package
    | 'pragma' name TEXT                                                   # Pragma
    | 'insert' TEXT+                                                       # Insert
    | 'constant' marker? name '=' extended annotation*                     # Constant
    | 'variable' marker? name ('=' value)? annotation*                     # Variable
    | 'typename' name ('<=' name | '=' (name | '->')+) annotation*         # Typename
    | 'instance' marker name ('=' value)? annotation*                      # Instance
    | 'property' marker? name annotation*                                  # Property
    | 'permission' 'for' name 'to' 'have' name name?                       # Permission
    | 'propertyvalue' name 'of' name '=' value                             # PropertyValue
    | 'local' marker? name annotation*                                     # Local
    | 'inv' (PRIMITIVE | OPCODE | name)                                    # Invocation
    | ('val' | 'ref') marker? value                                        # Operand
    | 'lab' LABEL                                                          # LabelUse
    | LABEL                                                                # Label
    | 'assembly' name                                                      # Assembly
    | ('code' | 'evaluation' | 'reference' | 'cast' name '<-' name)        # Group
    | ('version' | 'packagetype' | 'primitive') ~NEWLINE*                  # Convention
    | ('splat' | 'plug' | 'socket') ~NEWLINE*                              # Unlinked
    ;

marker: '(' (name | '->')+ ')';
annotation: ANNOTATION ('=' value)?;

extended
    : bounded='bounded'? form=(OPEN | FORM) (value (',' value)*)? '}'      # List
    | bounded='bounded'? 'list' 'of' value unit=('words' | 'bytes')        # Extent
    | value                                                                # Plain
    ;

value: NUMBER | TEXT | MARKED_TEXT | PRIMITIVE | name;

name
    : NAME | 'package' | 'pragma' | 'insert' | 'constant' | 'variable' | 'typename' | 'instance' | 'property'
    | 'permission' | 'for' | 'to' | 'have' | 'propertyvalue' | 'of' | 'local' | 'inv' | 'val' | 'ref' | 'lab'
    | 'assembly' | 'code' | 'evaluation' | 'reference' | 'cast' | 'version' | 'packagetype' | 'primitive' | 'bounded'
    | 'list' | 'words' | 'bytes' | 'splat' | 'plug' | 'socket'
    ;

OPEN: '{';
FORM: [a-z]+ '{';
NUMBER: '-'? [0-9]+ ('.' [0-9]+)* | '0x' [0-9a-fA-F]+ | '0b' [01]+;
TEXT: QUOTED;
MARKED_TEXT: ('r' | 'dw' | 'dwp' | 'glob') QUOTED;
PRIMITIVE: '!' WORD;
OPCODE: '@' (WORD | QUOTED);
LABEL: '.' WORD;
ANNOTATION: '__' [a-z] [a-z_]*;
NAME: '^'? PART | ('/' PART)+;
INDENT: '\t'+;
NEWLINE: '\r'? '\n';
WIRE: '~~>';
SPACE: ' '+ -> skip;

fragment PART: '##'? WORD;
fragment WORD: [A-Za-z_] [A-Za-z0-9_]*;
fragment QUOTED: '"' (~["\\\n] | '\\' ["\\nt])* '"';
