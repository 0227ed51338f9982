// What passes between the page and the engine. tools/player/remote/messages.go declares and explains the same.

export type Base64 = string;

export interface Start {
  seed: number;
  time: number;
  zone: number;
  metrics: Metrics;
  files: Record<string, Base64>;
}

export interface Metrics {
  width: number;
  height: number;
  grid: Type;
  buffer: Type;
}

export interface Type {
  width: number;
  height: number;
  marginX: number;
  marginY: number;
}

export interface StoryEvent {
  kind:
    | ("line" | "key" | "link" | "mouse" | "file")
    | ("timer" | "arrange" | "sound" | "volume" | "none" | "checkpoint");
  time?: number;
  window?: number;
  text?: string;
  value?: number;
  detail?: number;
  metrics?: Metrics;
  data?: Base64;
  typed?: Record<number, string>;
}

export type Send = (event: StoryEvent) => void;

export interface Update {
  windows?: StoryWindow[];
  changes?: Change[];
  timer: number;
  poll?: boolean;
  prompt?: Prompt;
  media?: Medium[];
  ended?: boolean;
  failure?: string;
  checkpoint?: Base64;
}

export interface Prompt {
  noun: string;
  suffix: string;
  access: "load" | "replace" | "extend";
}

export interface Medium {
  sound: boolean;
  number: number;
  start: number;
  end: number;
  description: string;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface StoryWindow {
  id: number;
  kind: "buffer" | "grid" | "graphics";
  box: Box;
  look: Look;
  shapes?: Shape[];
  rows?: Run[][];
  line?: Line;
  key?: boolean;
  link?: boolean;
  mouse?: boolean;
}

export interface Shape {
  size?: number;
  indent?: number;
  firstIndent?: number;
  justification?: number;
}

export interface Line {
  serial: number;
  begun: string;
  longest: number;
  terminators?: number[];
  column: number;
  row: number;
}

export interface Look {
  class?: number;
  bold?: boolean;
  italic?: boolean;
  reverse?: boolean;
  fixed?: boolean;
  ink?: string;
  paper?: string;
}

export interface Run extends Look {
  text?: string;
  link?: number;
}

export interface Change extends Run {
  action:
    | ("print" | "clear" | "picture" | "flowBreak" | "fill")
    | ("play" | "stop" | "pause" | "resume" | "volume")
    | ("restartTimer" | "write" | "delete");
  target: number;
  box?: Box;
  medium?: number;
  alignment?: number;
  repeats?: number;
  notice?: number;
  volume?: number;
  duration?: number;
  data?: Base64;
}

/** The worker's second message. The first is the engine, and each later one is an event, as JSON. */
export interface Launch {
  story: Uint8Array<ArrayBuffer>;
  start: string;
}
