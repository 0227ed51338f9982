// The page of a released story.

import { fromBase64 } from "./bytes";
import { notify, script } from "./dom";
import type { Base64 } from "./messages";
import { Player } from "./player";

/** story.js sets this. */
declare const nibStory: Base64;

async function start(): Promise<void> {
  const { digest: build, data, loaded } = script("story.js");
  const player = new Player();
  const [file] = await Promise.all([loaded.then(() => fromBase64(nibStory)), player.open(data.ifid ?? "")]);
  if (player.journal && player.journal.build !== build) {
    player.journal = undefined;
    notify("There is a new version of this story since you last played, so it starts from the beginning.");
  }
  player.play({ build, file });
}

start().catch((error) => notify(`The story cannot start: ${error}`));
