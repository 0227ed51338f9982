Part One - Preamble

The verb to have means the possession relation.
The verb to provide means the provision relation.
The verb to relate means the universal relation.
The verb to be greater than means the numerically-greater-than relation.
The verb to be less than means the numerically-less-than relation.
The verb to be at least means the numerically-greater-than-or-equal-to relation.
The verb to be at most means the numerically-less-than-or-equal-to relation.

Use ineffectual translates as (- Constant INEFFECTUAL_OPTION; -).
Use American dialect translates as (- Constant DIALECT_US; -).
Use serial comma translates as (- Constant SERIAL_COMMA; -).
Use memory economy translates as (- Constant MEMORY_ECONOMY; -).
Use engineering notation translates as (- Constant USE_E_NOTATION; -).
Use unabbreviated object names translates as (- Constant UNABBREVIATED_OBJECT_NAMES; -).
Use predictable randomisation translates as (- Constant FIX_RNG; -).
Use fast route-finding translates as (- Constant FAST_ROUTE_FINDING; -).
Use slow route-finding translates as (- Constant SLOW_ROUTE_FINDING; -).
Use numbered rules translates as (- Constant NUMBERED_RULES; -).
Use telemetry recordings translates as (- Constant TELEMETRY_ON; -).
Use no deprecated features translates as (- Constant NO_DEPRECATED_FEATURES; -).
Use gn testing version translates as (- Constant GN_TESTING_VERSION; -).
Use authorial modesty translates as (- Constant AUTHORIAL_MODESTY; -).
Use dynamic memory allocation of at least 8192 translates as (- Constant DynamicMemoryAllocation = {N}; -).
Use maximum text length of at least 1024 translates as (- Constant TEXT_TY_BufferSize = {N}; -).
Use index figure thumbnails of at least 50 translates as (- Constant MAX_FIGURE_THUMBNAILS_IN_INDEX = {N}; -).

Use dynamic memory allocation of at least 8192.
Use maximum text length of at least 1024.
Use index figure thumbnails of at least 50.

Part Two - Miscellaneous Definitions

An object can be plural-named or singular-named. An object is usually singular-named.
An object can be proper-named or improper-named. An object is usually improper-named.
An object can be ambiguously plural.
An object has a text called specification.
An object has a text called indefinite appearance text.
An object has a text called printed name.
An object has a text called printed plural name.
An object has a text called indefinite article.

The plural-named property translates into Inter as "pluralname".
The proper-named property translates into Inter as "proper".
The ambiguously plural property translates into Inter as "ambigpluralname".
The printed name property translates into Inter as "short_name".
The printed plural name property translates into Inter as "plural".
The indefinite article property translates into Inter as "article".

A natural language is a kind of value.
The natural languages are English language, French language, German language, Italian language, Spanish language and Swedish language.
The language of play is a natural language that varies.

The parameter-object is an object that varies.
The parameter-object variable translates into Inter as "parameter_value".

Startup rules is a rulebook.
The startup rulebook translates into Inter as "STARTUP_RB".
The startup rules have outcomes allow startup (success) and deny startup (failure).
Shutdown rules is a rulebook.
The shutdown rulebook translates into Inter as "SHUTDOWN_RB".

Starting the virtual machine is an activity.
The starting the virtual machine activity translates into Inter as "STARTING_VIRTUAL_MACHINE_ACT".
The final code startup rule translates into Inter as "FINAL_CODE_STARTUP_R".
The final code startup rule is listed first in the for starting the virtual machine rulebook.

Printing the name of something is an activity.
The printing the name activity translates into Inter as "PRINTING_THE_NAME_ACT".
The standard name printing rule translates into Inter as "STANDARD_NAME_PRINTING_R".
The standard name printing rule is listed last in the for printing the name rulebook.

Printing the plural name of something is an activity.
The printing the plural name activity translates into Inter as "PRINTING_THE_PLURAL_NAME_ACT".
The standard printing the plural name rule translates into Inter as "STANDARD_PLURAL_NAME_PRINTING_R".
The standard printing the plural name rule is listed last in the for printing the plural name rulebook.
