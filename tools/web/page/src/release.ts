// The page of a released story.

import { fromBase64 } from "./bytes";
import { notify } from "./dom";
import type { Base64 } from "./messages";
import { Player } from "./player";

/** story.js sets this. */
declare const nibStory: { ifid: string; build: string; file: Base64 };

async function start(): Promise<void> {
  const player = new Player();
  await player.open(nibStory.ifid);
  if (player.journal && player.journal.build !== nibStory.build) {
    player.journal = undefined;
    notify("There is a new version of this story since you last played, so it starts from the beginning.");
  }
  player.play({ build: nibStory.build, file: fromBase64(nibStory.file) });
}

start().catch((error) => notify(`The story cannot start: ${error}`));
