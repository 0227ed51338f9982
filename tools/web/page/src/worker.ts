// The engine runs here, so that a slow turn or an endless loop leaves the page alive.

import { fromBase64 } from "./bytes";
import type { Base64, Launch, Update } from "./messages";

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
const textAt = (address: number, size: number) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesAt(address, size));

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

/** The forms that tools/player/glk asks for by number. It makes title case for itself. */
const forms: Record<number, (text: string) => string> = {
  0: (text) => text.toUpperCase(),
  1: (text) => text.toLowerCase(),
  3: (text) => text.normalize("NFD"),
  4: (text) => text.normalize("NFC"),
};

const page = {
  show: (address: number, size: number) => postMessage(JSON.parse(textAt(address, size))),
  convert(address: number, size: number, form: number, result: number) {
    const converted = new TextEncoder().encode(forms[form]?.(textAt(address, size)));
    bytesAt(result, converted.length).set(converted);
    return converted.length;
  },
};

/** The engine is compiled as it is unpacked. */
async function start(packed: Base64): Promise<void> {
  const unpacked = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(response, {
    wasi_snapshot_preview1: new Proxy(system, { get: (known, name: string) => known[name] ?? noSuchFile }),
    page,
  });
  engine = instance.exports as unknown as Engine;
  engine._initialize();
}

let started: Promise<void> | undefined;

addEventListener("message", async ({ data }: MessageEvent<Launch | string>) => {
  if (!started) {
    started = start(data as Base64);
    return;
  }
  try {
    await started;
    if (typeof data !== "string") {
      put(data.story);
      engine.load();
    }
    deliver(typeof data === "string" ? data : data.start);
  } catch (error) {
    postMessage({ timer: 0, ended: true, failure: complaint.split("\n")[0] || String(error) } satisfies Update);
  }
});
