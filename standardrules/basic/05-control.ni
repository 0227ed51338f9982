Chapter 3 - Control

Section 1 - Deciding Outcomes

To decide yes: (- rtrue; -) - in to decide if only.
To decide no: (- rfalse; -) - in to decide if only.
To stop: (- rtrue; -) - in to only.
To decide on (something - value): (- return {-return-value:something}; -).

Section 2 - If and Unless

To if (c - condition) begin -- end conditional: (- {c} -).
To unless (c - condition) begin -- end conditional: (- (~~{c}) -).
To if (V - value) is begin -- end conditional: (- {-primitive-definition:switch} -).
To do nothing: (- ; -).

Section 3 - While and Repeat

To while (c - condition) begin -- end loop: (- while ({c}) -).

To repeat with (loopvar - nonexisting K variable) running from (v - arithmetic value of kind K) to (w - K) begin -- end loop:
	(- for ({loopvar} = {v}: {loopvar} <= {w}: {loopvar}++) -).
To repeat with (loopvar - nonexisting K variable) running from (v - enumerated value of kind K) to (w - K) begin -- end loop:
	(- for ({loopvar} = {v}: {loopvar} <= {w}: {loopvar}++) -).
To repeat with (loopvar - nonexisting K variable) running through (OS - description of values of kind K) begin -- end loop:
	(- {-primitive-definition:repeat-through} -).
To repeat with (loopvar - nonexisting object variable) running through (L - list of values) begin -- end loop:
	(- {-primitive-definition:repeat-through-list} -).

[A table loop keeps its own place, because its body may choose another row. Afterwards the row chosen before it is chosen again.]

To repeat through (T - table name) begin -- end loop: (-
	{-my:3} = {-my:ct_0}; {-my:4} = {-my:ct_1};
	for ({-my:1} = {T}, {-my:2} = 0: ct_1 = {-my:2} = TableFilledRowAfter(ct_0 = {-my:1}, {-my:2}, 1): )
		{-block}
	ct_0 = {-my:3}; ct_1 = {-my:4}; -).
To repeat through (T - table name) in reverse order begin -- end loop: (-
	{-my:3} = {-my:ct_0}; {-my:4} = {-my:ct_1};
	for ({-my:1} = {T}, {-my:2} = 0: ct_1 = {-my:2} = TableFilledRowAfter(ct_0 = {-my:1}, {-my:2}, -1): )
		{-block}
	ct_0 = {-my:3}; ct_1 = {-my:4}; -).
To repeat through (T - table name) in (TC - table column) order begin -- end loop: (-
	{-my:3} = {-my:ct_0}; {-my:4} = {-my:ct_1};
	for ({-my:1} = {T}, {-my:2} = 0: ct_1 = {-my:2} = TableNextRow(ct_0 = {-my:1}, {TC}, {-my:2}, 1): )
		{-block}
	ct_0 = {-my:3}; ct_1 = {-my:4}; -).
To repeat through (T - table name) in reverse (TC - table column) order begin -- end loop: (-
	{-my:3} = {-my:ct_0}; {-my:4} = {-my:ct_1};
	for ({-my:1} = {T}, {-my:2} = 0: ct_1 = {-my:2} = TableNextRow(ct_0 = {-my:1}, {TC}, {-my:2}, -1): )
		{-block}
	ct_0 = {-my:3}; ct_1 = {-my:4}; -).

Section 4 - Loop Flow

To break -- in loop: (- {-primitive-definition:break} -).
To next -- in loop: (- continue; -).
