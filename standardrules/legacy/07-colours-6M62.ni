Chapter - Colours (for Glulx only)

[Basic Screen Effects has these for the Z-machine, which most stories were then built for. As there, an interpreter need
not show them.]

Section - the colours of letters, for nib alone (if "default letters|black letters|red letters|green letters|yellow letters|blue letters|magenta letters|cyan letters|white letters" unless "to say default letters|to say black letters|to say red letters|to say blue letters|to say white letters|red letters|black letters|white letters")

To say default letters: (- SetZColours(Z_COLOUR_DEFAULT, Z_COLOUR_DEFAULT); -).
To say black letters: (- SetZColours($000000, Z_COLOUR_KEPT); -).
To say red letters: (- SetZColours($EF0000, Z_COLOUR_KEPT); -).
To say green letters: (- SetZColours($00D600, Z_COLOUR_KEPT); -).
To say yellow letters: (- SetZColours($EFEF00, Z_COLOUR_KEPT); -).
To say blue letters: (- SetZColours($006BB5, Z_COLOUR_KEPT); -).
To say magenta letters: (- SetZColours($FF00FF, Z_COLOUR_KEPT); -).
To say cyan letters: (- SetZColours($00EFEF, Z_COLOUR_KEPT); -).
To say white letters: (- SetZColours($FFFFFF, Z_COLOUR_KEPT); -).

Section - the colours of the background, for nib alone (if "turn the background|turn background" unless "to turn background")

To turn the/-- background black: (- SetZColours(Z_COLOUR_KEPT, $000000); -).
To turn the/-- background red: (- SetZColours(Z_COLOUR_KEPT, $EF0000); -).
To turn the/-- background green: (- SetZColours(Z_COLOUR_KEPT, $00D600); -).
To turn the/-- background yellow: (- SetZColours(Z_COLOUR_KEPT, $EFEF00); -).
To turn the/-- background blue: (- SetZColours(Z_COLOUR_KEPT, $006BB5); -).
To turn the/-- background magenta: (- SetZColours(Z_COLOUR_KEPT, $FF00FF); -).
To turn the/-- background cyan: (- SetZColours(Z_COLOUR_KEPT, $00EFEF); -).
To turn the/-- background white: (- SetZColours(Z_COLOUR_KEPT, $FFFFFF); -).
