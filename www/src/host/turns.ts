/** Shares the calling thread between searches and everything else that runs on it. */

/**
 * Works for about `ms`, or for one step if that is longer, and says whether it has ended.
 * It must not throw.
 */
export type Task = (ms: number) => boolean;

/** The work of one turn: short enough to leave most of a frame to the page. */
const TURN_MS = 4;

/** Unfinished tasks, in the order in which they go next. */
const waiting = new Set<Task>();
/** The channel whose message starts the next turn, while one is due. */
let due: MessageChannel | undefined;
/** The time that new calls have taken since the thread was last known to be free. */
let heldMs = 0;

/**
 * Runs a task to its end. It starts at once, so that an easy call waits for nothing, unless a loop
 * of such calls is holding the thread. `since` is when the call began.
 */
export function runInTurns(task: Task, since: number): void {
  const ended = heldMs < TURN_MS && task(TURN_MS - heldMs - (performance.now() - since));
  heldMs += performance.now() - since;
  if (ended) return;
  waiting.add(task);
  requestTurn();
}

/** A message is not slowed in a background tab, as a timer is. Closing its port lets Node exit. */
function requestTurn(): void {
  if (due) return;
  due = new MessageChannel();
  due.port1.onmessage = takeTurn;
  due.port2.postMessage(0);
}

function takeTurn(): void {
  due?.port1.close();
  due = undefined;
  heldMs = 0;
  const end = performance.now() + TURN_MS;
  // Counted as well as timed, since some hosts stop the clock while code runs.
  let unshared = TURN_MS;
  // A task that is put back comes round again in this same loop.
  for (const task of waiting) {
    const left = Math.min(unshared, end - performance.now());
    if (left <= 0) break;
    const share = Math.min(left, TURN_MS / waiting.size);
    unshared -= share;
    waiting.delete(task);
    if (!task(share)) waiting.add(task);
  }
  if (waiting.size > 0) requestTurn();
}
