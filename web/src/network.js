// The game's calls and its one WebSocket. `Outgoing` and `Incoming` in the game say what each field means.

/** @import { Game } from "./game.js" */

const PATIENCE_MILLISECONDS = 15_000;
const HIDDEN_FRAME_MILLISECONDS = 2000;

/**
 * @typedef {{call: number, url: string, headers: [string, string][], body: string | null}} Call
 * @typedef {{call?: Call, connect?: {socket: number, url: string}, send?: string}} Errand
 */

/** @param {Call} call */
async function fetchReply({ call, url, headers, body }) {
  // Safari 15 lacks AbortSignal.timeout.
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MILLISECONDS);
  try {
    const { signal } = patience;
    const method = body === null ? "GET" : "POST";
    const reply = await fetch(url, { method, headers, body, signal, cache: "no-store", credentials: "omit", redirect: "error" });
    return { call, status: reply.status, body: await reply.text() };
  } catch {
    return { call, status: 0, body: "" };
  }
}

/** @param {Game} game */
export function connectNetwork(game) {
  /** @type {WebSocket | undefined} */
  let current;
  /** @type {string[]} What was sent before the socket opened. */
  let early = [];
  let hiddenFrames = 0;

  // A hidden page gets no animation frames, yet its player should hear a game begin.
  const frameIfHidden = () => document.hidden && game.frameNow();

  /** @param {object} heard */
  function tell(heard) {
    game.send({ type: "network", heard });
    frameIfHidden();
  }

  /** @param {{socket: number, url: string}} where */
  function connect({ socket, url }) {
    hiddenFrames = window.setInterval(frameIfHidden, HIDDEN_FRAME_MILLISECONDS);
    const closed = () => tell({ closed: { socket } });
    try {
      const opening = (current = new WebSocket(url));
      opening.onopen = () => early.splice(0).forEach((text) => opening.send(text));
      opening.onmessage = ({ data }) => tell({ text: { socket, text: String(data) } });
      opening.onclose = closed;
    } catch {
      // Such as a plain socket from a secure page.
      queueMicrotask(closed);
    }
  }

  /** @param {string} text */
  function send(text) {
    if (current?.readyState === WebSocket.OPEN) current.send(text);
    else early.push(text);
  }

  game.handle({
    /** @param {{errand: Errand}} command */
    async network({ errand }) {
      if (errand.call) return tell({ reply: await fetchReply(errand.call) });
      if (errand.send) return send(errand.send);
      clearInterval(hiddenFrames);
      current?.close();
      [current, early] = [undefined, []];
      if (errand.connect) connect(errand.connect);
    },
  });
}
