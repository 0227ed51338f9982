Chapter 2 - Conditions and Variables

Section 1 - Conditions

To now (cn - condition): (- {cn} -).
To decide what truth state is whether or not (C - condition): (- (({C}) ~= false) -).

Section 2 - Assigning Temporary Variables

To let (t - nonexisting variable) be (u - value) (assignment operation): (- {-unprotect:t} {-copy:t:u} -).
To let (t - nonexisting variable) be (u - name of kind of value) (assignment operation): (- {-unprotect:t} {-initialise:t} -).
To let (t - nonexisting variable) be (u - description of relations of values of kind K to values of kind L) (assignment operation):
	(- {-unprotect:t} {-initialise:t} {-now-matches-description:t:u}; -).
To let (t - nonexisting variable) be given by (Q - equation name): (- {-unprotect:t} {-primitive-definition:solve-equation}; -).
To let (t - existing variable) be (u - value) (assignment operation): (- {-copy:t:u} -).
To let (t - existing variable) be given by (Q - equation name): (- {-primitive-definition:solve-equation}; -).

Section 3 - Increase and Decrease

To increase (S - storage) by (w - value) (assignment operation): (- {-copy:S:+w}; -).
To decrease (S - storage) by (w - value) (assignment operation): (- {-copy:S:-w}; -).
To increment (S - storage): (- {-copy:S:+}; -).
To decrement (S - storage): (- {-copy:S:-}; -).
