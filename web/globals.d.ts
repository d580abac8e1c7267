// From miniquad's gl.js, which web/build.sh takes from that crate.
declare var importObject: { env: Record<string, Function> };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: WebAssembly.Exports;
declare function init_webgl(version: 1 | 2): void;

// From index.html.
declare function showFailure(cause: string, summary?: string): void;

/** A `Message` of src/platform/shell/protocol.rs. */
type Message = { type: string } & Record<string, unknown>;

/** What each `Command` of src/platform/shell/protocol.rs does, by its type. */
type Handlers = Record<string, (command: any, bytes: Uint8Array<ArrayBuffer>) => unknown>;

/** One painted frame, as src/platform/probe.rs describes it. */
interface ProbedFrame {
  frames: number;
  idle: boolean;
  searchTime: number;
  /** The id of the region that has the keyboard's focus. */
  focus: string | null;
  regions: Region[];
}

interface Region {
  /** The lasting part of the label. */
  id: string;
  label: string;
  role: string;
  enabled: boolean;
  /** Left, top, width and height in physical pixels. */
  rect: [number, number, number, number];
}

/** Set when the page's address has `?probe`. `searchTimes` has the seconds of each frame that searched. */
declare var wachesawProbe: (ProbedFrame & { searchTimes: number[]; memoryBytes: number }) | undefined;
