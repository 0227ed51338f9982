The Pier is a room.

Every turn: let W be 3; let D be given by D = W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W*2-W where D is a number. [ERROR PM_EquationTooComplex]
