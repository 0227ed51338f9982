The Stage is a room.

[Two routes lead from the overture to the dance.]
Overture is a scene. Song is a scene. Speech is a scene. Dance is a recurring scene. Bow is a scene.
Overture begins when the turn count is 1. Song begins when Overture begins. Speech begins when Overture begins.
Dance begins when Song begins. Dance begins when Speech begins.
Bow begins when Dance begins. Dance ends when Bow begins.

[The first route from the interval to the applause is closed, since the heckling has begun already.]
Interval is a scene.
Interval begins when the turn count is 3. Bow ends when Interval begins.
Heckling is a scene. Heckling begins when the turn count is 2. Heckling begins when Interval begins.
Hush is a scene. Hush begins when Interval begins. Applause is a recurring scene.
Applause begins when Heckling begins. Applause ends when the time since Applause began is 0 minutes. Applause begins when Hush begins.

[A change does not come back to the scene that it started from, unless it has not left it.]
Encore is a scene. Whistle is a scene. Blink is a scene.
Encore begins when the turn count is 4. Whistle begins when Encore begins. Encore ends when Whistle begins.
Blink begins when Whistle begins. Blink ends when Blink begins.

When a scene (called the piece) begins: say "[piece] begins."
When a scene (called the piece) ends: say "[piece] ends."

Test me with "z / z / z / z".
