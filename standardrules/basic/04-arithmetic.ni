Chapter 2 - Arithmetic

Section 1 - Arithmetic Operations

To decide which arithmetic value is (X - arithmetic value) + (Y - arithmetic value) (arithmetic operation 0):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) plus (Y - arithmetic value) (arithmetic operation 0):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) - (Y - arithmetic value) (arithmetic operation 1):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) minus (Y - arithmetic value) (arithmetic operation 1):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) * (Y - arithmetic value) (arithmetic operation 2):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) times (Y - arithmetic value) (arithmetic operation 2):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) multiplied by (Y - arithmetic value) (arithmetic operation 2):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) / (Y - arithmetic value) (arithmetic operation 3):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) divided by (Y - arithmetic value) (arithmetic operation 3):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is remainder after dividing (X - arithmetic value) by (Y - arithmetic value) (arithmetic operation 4):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is (X - arithmetic value) to the nearest (Y - arithmetic value) (arithmetic operation 5):
	(- ({-arithmetic-operation:X:Y}) -).
To decide which arithmetic value is the square root of (X - arithmetic value) (arithmetic operation 6):
	(- ({-arithmetic-operation:X}) -).
To decide which arithmetic value is the cube root of (X - arithmetic value) (arithmetic operation 8):
	(- ({-arithmetic-operation:X}) -).
To decide which arithmetic value is total (p - arithmetic value valued property) of (S - description of values) (arithmetic operation 12):
	(- {-primitive-definition:total-of} -).

Section 2 - Saying Real Numbers (not for Z-machine)

To say (R - a real number) to (N - number) decimal places:
	(- SayReal({R}, {N}); -).
To say (R - a real number) in decimal notation:
	(- SayRealAsDecimal({R}); -).
To say (R - a real number) to (N - number) decimal places in decimal notation:
	(- SayRealAsDecimal({R}, {N}); -).
To say (R - a real number) in scientific notation:
	(- SayRealAsScientific({R}); -).
To say (R - a real number) to (N - number) decimal places in scientific notation:
	(- SayRealAsScientific({R}, {N}); -).

Section 3 - Real Arithmetic (not for Z-machine)

To decide which real number is the reciprocal of (R - a real number):
	(- Reciprocal({R}) -).
To decide which real number is the absolute value of (R - a real number) (this is the abs function):
	(- Magnitude({R}) -).
To decide which real number is the real square root of (R - a real number) (arithmetic operation 7) (this is the root function inverse to rsqr):
	(- REAL_NUMBER_TY_Root({R}) -).
To decide which real number is the real square of (R - a real number) (this is the rsqr function inverse to root):
	(- RealSquare({R}) -).
To decide which real number is the ceiling of (R - a real number) (this is the ceiling function):
	(- Ceiling({R}) -).
To decide which real number is the floor of (R - a real number) (this is the floor function):
	(- Floor({R}) -).
To decide which number is (R - a real number) to the nearest whole number (this is the int function):
	(- REAL_NUMBER_TY_to_NUMBER_TY({R}) -).

Section 4 - Exponential Functions (not for Z-machine)

To decide which real number is the natural/-- logarithm of (R - a real number) (this is the log function inverse to exp):
	(- Logarithm({R}) -).
To decide which real number is the logarithm to base (N - a number) of (R - a real number):
	(- LogarithmToBase({R}, {N}) -).
To decide which real number is the exponential of (R - a real number) (this is the exp function inverse to log):
	(- Exponential({R}) -).
To decide which real number is (R - a real number) to the power (P - a real number):
	(- REAL_NUMBER_TY_Pow({R}, {P}) -).

Section 5 - Trigonometric Functions (not for Z-machine)

To decide which real number is (R - a real number) degrees:
	(- REAL_NUMBER_TY_Times({R}, REAL_DEGREE) -).
To decide which real number is the sine of (R - a real number) (this is the sin function inverse to arcsin):
	(- Sine({R}) -).
To decide which real number is the cosine of (R - a real number) (this is the cos function inverse to arccos):
	(- Cosine({R}) -).
To decide which real number is the tangent of (R - a real number) (this is the tan function inverse to arctan):
	(- Tangent({R}) -).
To decide which real number is the arcsine of (R - a real number) (this is the arcsin function inverse to sin):
	(- Arcsine({R}) -).
To decide which real number is the arccosine of (R - a real number) (this is the arccos function inverse to cos):
	(- Arccosine({R}) -).
To decide which real number is the arctangent of (R - a real number) (this is the arctan function inverse to tan):
	(- Arctangent({R}) -).

Section 6 - Trigonometric Functions (not for Z-machine)

To decide which real number is the hyperbolic sine of (R - a real number) (this is the sinh function inverse to arcsinh):
	(- HyperbolicSine({R}) -).
To decide which real number is the hyperbolic cosine of (R - a real number) (this is the cosh function inverse to arccosh):
	(- HyperbolicCosine({R}) -).
To decide which real number is the hyperbolic tangent of (R - a real number) (this is the tanh function inverse to arctanh):
	(- HyperbolicTangent({R}) -).
To decide which real number is the hyperbolic arcsine of (R - a real number) (this is the arcsinh function inverse to sinh):
	(- HyperbolicArcsine({R}) -).
To decide which real number is the hyperbolic arccosine of (R - a real number) (this is the arccosh function inverse to cosh):
	(- HyperbolicArccosine({R}) -).
To decide which real number is the hyperbolic arctangent of (R - a real number) (this is the arctanh function inverse to tanh):
	(- HyperbolicArctangent({R}) -).
