// Fetches the game's code, and compiles it as it arrives.

/**
 * @param {HTMLLinkElement} link Names the file and its size.
 * @param {HTMLProgressElement} progress
 */
export async function compile(link, progress) {
  const response = await fetch(link.href);
  if (!response.ok || !response.body) throw new Error(`wachesaw.wasm: the server answered ${response.status}.`);
  progress.max = Number(link.dataset.bytes);
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Browsers compile a stream only under this type, which not every server knows.
  const counted = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(counted).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new Error(`The game's file is damaged. ${error.message}`) : error;
  });
}
