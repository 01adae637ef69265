/** Shares the thread between searches and everything else. */

/** Short enough to leave most of a frame to the page. */
export const SLICE_MS = 4;

/** Resolves in a later task. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
