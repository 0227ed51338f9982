The Pier is a room.

Equation - Drift
D = 2
where D is a number.

Every turn: let E be an equation name; let D be given by E. [ERROR PM_SolvedNameless]
