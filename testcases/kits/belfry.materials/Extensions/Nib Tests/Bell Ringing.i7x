Version 1 of Bell Ringing by Nib Tests begins here.

To pull the rope (N - number) times: (- PullRope({N}); -).
To decide which pitch is semitone (N - number): (- {N} -).
To name (P - peal) as (T - text): (- NamePeal({-by-reference:P}, {-by-reference:T}); -).
To ring (N - pitch) in (P - peal): (- ExtendPeal({-by-reference:P}, {N}); -).

Bell Ringing ends here.
