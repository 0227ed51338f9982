import { script } from "./dom";
import type { Base64, Launch, StoryEvent, Update } from "./messages";

/** The generator fills this in, since a page on file:// can start a worker only from text. */
declare const workerSource: string;
/** engine.js sets this. */
declare const nibEngine: Base64;

const source = script("engine.js");

/** Tells one player from another, since a checkpoint means nothing to any other. */
export const engineVersion = source.digest;

/** The player, in a worker. It starts to load at once, so that this overlaps with the rest of the page's start. */
export class Engine {
  private readonly worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" })));
  private readonly supplied = source.loaded.then(() => this.worker.postMessage(nibEngine));

  async launch(launch: Launch, receive: (update: Update) => void): Promise<void> {
    this.worker.onmessage = ({ data }: MessageEvent<Update>) => receive(data);
    await this.supplied;
    this.worker.postMessage(launch);
  }

  send(event: StoryEvent): void {
    this.worker.postMessage(JSON.stringify(event));
  }

  stop(): void {
    this.worker.terminate();
  }
}
