The Yard is a room.

A tool is a kind of value. Some tools are defined by the Table of Tools.

Table of Tools
tool	price	note
saw	3	"sharp"
awl	1	--

Table of Tools (continued)
price	tool
7	adze

Table of Tools (amended)
tool	price	note
awl	2	"pointed"

Table 2 - Spares
spare (a tool)	load
--	1
--	2.5
with blank rows for each tool

Storm is a scene. Storm begins when play begins. Storm ends badly when the turn count is 2.
Calm is a scene. Calm begins when Storm ends badly.

When Calm begins:
	repeat through the Table of Tools:
		say "[tool entry]: [price entry], [price of tool entry].";
	say "[number of rows in Table 2] rows, [load in row 1 of the Table of Spares]; [whether or not Storm ended badly]."

Test me with "wait / wait".
