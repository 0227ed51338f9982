"Verb in a Response"

[A story's verb is seen by the library's texts, even where they meant a variable.]

The Pitch is a room. Use scoring. The maximum score is 5.

To score is a verb.

Test me with "score".
