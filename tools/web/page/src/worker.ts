// The engine runs here, so that a slow turn or an endless loop leaves the page alive.

import { fromBase64 } from "./bytes";
import type { Launch, Update } from "./messages";

interface Engine {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  load(): void;
  deliver(): void;
}

let engine: Engine;
let complaint = "";

const bytesAt = (address: number, size: number) => new Uint8Array(engine.memory.buffer, address >>> 0, size);
const words = () => new DataView(engine.memory.buffer);
const textAt = (address: number, size: number) => new TextDecoder().decode(bytesAt(address, size));

function noStrings(count: number, size: number): number {
  words().setUint32(count, 0);
  words().setUint32(size, 0);
  return 0;
}

/** As much of WASI as Go's run-time needs in order to start, keep time and report a crash. */
const system: Record<string, (...values: never[]) => number> = {
  args_sizes_get: noStrings,
  environ_sizes_get: noStrings,
  sched_yield: () => 0,
  clock_time_get(_clock: number, _precision: bigint, result: number) {
    words().setBigUint64(result, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true);
    return 0;
  },
  poll_oneoff(_subscriptions: number, _events: number, _count: number, result: number) {
    words().setUint32(result, 0);
    return 0;
  },
  random_get(address: number, size: number) {
    crypto.getRandomValues(bytesAt(address, size));
    return 0;
  },
  fd_write(_file: number, pieces: number, _count: number, written: number) {
    const size = words().getUint32(pieces + 4, true);
    complaint += textAt(words().getUint32(pieces, true), size);
    words().setUint32(written, size, true);
    return 0;
  },
  proc_exit() {
    throw new Error(complaint);
  },
};

const noSuchFile = () => 8;

function put(bytes: Uint8Array): void {
  bytesAt(engine.reserve(bytes.length), bytes.length).set(bytes);
}

function deliver(json: string): void {
  put(new TextEncoder().encode(json));
  engine.deliver();
}

async function launch(given: Launch): Promise<void> {
  const unpacked = new Blob([fromBase64(given.engine)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), {
    wasi_snapshot_preview1: new Proxy(system, { get: (known, name: string) => known[name] ?? noSuchFile }),
    page: { show: (address: number, size: number) => postMessage(JSON.parse(textAt(address, size))) },
  });
  engine = instance.exports as unknown as Engine;
  engine._initialize();
  put(given.story);
  engine.load();
  deliver(given.start);
}

addEventListener("message", async ({ data }: MessageEvent<Launch | string>) => {
  try {
    await (typeof data === "string" ? deliver(data) : launch(data));
  } catch (error) {
    postMessage({ timer: 0, ended: true, failure: complaint.split("\n")[0] || String(error) } satisfies Update);
  }
});
