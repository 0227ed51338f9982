The Yard is a room.

Use velvet curtains. [ERROR PM_UnknownUseOption]

Liking relates various people (called the fan) to one thing. [ERROR PM_CantCallLeft]

The verb to wobble means the wobbling relation. [ERROR PM_VerbRelationUnknown]

Juggling is an action applying to one person. [ERROR PM_ActionMisapplied]

The taking action has a number. [ERROR PM_ActionVarUncalled]

A heft is a kind of value. 1kg specifies a heft scaled up by 10. [ERROR PM_LPCantScaleYet]

The file of Notes is called "my notes". [ERROR PM_FilenameUnsafe]

Test back with "wait / undo". [ERROR PM_TestContainsUndo]

The Yard begins when play begins. [ERROR PM_ScenesOnly]

Table of Nothing Much (continued) [ERROR PM_TableNotContinuation]
entry
1
