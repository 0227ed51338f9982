// The page of "nib run --web", which follows the source as it is edited.

import { clearNotice, notify, part } from "./dom";
import { Player } from "./player";
import { Skein } from "./skein";

/** What the server sends at once, and after each compilation. */
interface Status {
  title: string;
  name: string;
  /** Empty until the story has compiled once. */
  build: string;
  seed: number;
  problems: string;
  failed: boolean;
  indexed: boolean;
  skein: boolean;
}

const player = new Player();
let playing = "";
let skein: Skein | undefined;

async function follow(status: Status): Promise<void> {
  const sort = status.failed ? "Problems" : "Warnings";
  const panel = part<HTMLDetailsElement>("problems");
  Object.assign(panel, { hidden: status.problems === "", open: status.failed });
  part("problems-title").textContent = status.failed && status.build ? `${sort}: playing the last good story` : sort;
  part("problems-text").textContent = status.problems;
  document.title = part("title").textContent = status.title;
  part("index").hidden = !status.indexed;
  if (status.build !== playing) {
    await play(status);
  }
  if (status.skein && playing) {
    skein ??= new Skein(player);
    player.onTurn = (printed) => void skein?.grow(printed);
    void skein.look();
  }
}

async function play(status: Status): Promise<void> {
  const response = await fetch("story");
  const file = new Uint8Array(await response.arrayBuffer());
  if (playing === "") {
    await player.open(`preview ${status.name}`);
  }
  playing = status.build;
  clearNotice();
  player.play({ build: status.build, file, seed: status.seed });
}

let following = Promise.resolve();
const changes = new EventSource("changes");
changes.onmessage = ({ data }: MessageEvent<string>) => {
  following = following.then(() => follow(JSON.parse(data))).catch((error) => notify(String(error)));
};
changes.onerror = () => notify("nib has stopped, so edits will not appear here.");
changes.onopen = clearNotice;
