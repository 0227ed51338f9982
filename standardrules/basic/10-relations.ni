Section 6 - Relations

To show relation (R - relation): (- {-show-me:R}; RelationShow({-by-reference:R}); -).

To decide which object is next step via (R - relation of objects) from (O1 - object) to (O2 - object):
	(- RelationRouteTo({-by-reference:R}, {O1}, {O2}, false) -).
To decide which number is number of steps via (R - relation of objects) from (O1 - object) to (O2 - object):
	(- RelationRouteTo({-by-reference:R}, {O1}, {O2}, true) -).

To decide which list of Ks is list of (name of kind of value K) that/which/whom (R - relation of Ks to values of kind L) relates:
	(- RelationList({-new:list of K}, {-by-reference:R}, LEFT_SIDE) -).
To decide which list of Ls is list of (name of kind of value L) to which/whom (R - relation of values of kind K to Ls) relates:
	(- RelationList({-new:list of L}, {-by-reference:R}, RIGHT_SIDE) -).
To decide which list of Ls is list of (name of kind of value L) that/which/whom (R - relation of values of kind K to Ls) relates to:
	(- RelationList({-new:list of L}, {-by-reference:R}, RIGHT_SIDE) -).
To decide which list of Ks is list of (name of kind of value K) that/which/who relate to (Y - L) by (R - relation of Ks to values of kind L):
	(- RelationList({-new:list of K}, {-by-reference:R}, LEFT_SIDE, true, {-by-reference:Y}) -).
To decide which list of Ls is list of (name of kind of value L) to which/whom (X - K) relates by (R - relation of values of kind K to Ls):
	(- RelationList({-new:list of L}, {-by-reference:R}, RIGHT_SIDE, true, {-by-reference:X}) -).
To decide which list of Ls is list of (name of kind of value L) that/which/whom (X - K) relates to by (R - relation of values of kind K to Ls):
	(- RelationList({-new:list of L}, {-by-reference:R}, RIGHT_SIDE, true, {-by-reference:X}) -).

To decide whether (name of kind of value K) relates to (Y - L) by (R - relation of Ks to values of kind L):
	(- RelationHasAny({-by-reference:R}, LEFT_SIDE, {-by-reference:Y}) -).
To decide whether (X - K) relates to (name of kind of value L) by (R - relation of values of kind K to Ls):
	(- RelationHasAny({-by-reference:R}, RIGHT_SIDE, {-by-reference:X}) -).
To decide which K is (name of kind of value K) that/which/who relates to (Y - L) by (R - relation of Ks to values of kind L):
	(- RelationFindAny({-by-reference:R}, LEFT_SIDE, {-by-reference:Y}) -).
To decide which L is (name of kind of value L) to which/whom (X - K) relates by (R - relation of values of kind K to Ls):
	(- RelationFindAny({-by-reference:R}, RIGHT_SIDE, {-by-reference:X}) -).
To decide which L is (name of kind of value L) that/which/whom (X - K) relates to by (R - relation of values of kind K to Ls):
	(- RelationFindAny({-by-reference:R}, RIGHT_SIDE, {-by-reference:X}) -).
