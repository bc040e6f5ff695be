// The runtime's own timers, which an action's hooks must not take for the page's.
const MICROTASK_TURNS = 30;
const schedule = setTimeout.bind(window);

export const clock = { onOwnTimer: (): unknown => undefined };

export const now = (): number => performance.now();

export function later(task: () => void, ms = 0): number {
  clock.onOwnTimer();
  return schedule(task, ms);
}

/** An engine empties the queue of microtasks between two events. A script can only let it run for some turns. */
export async function afterMicrotasks(task: () => void): Promise<void> {
  for (let turn = 0; turn < MICROTASK_TURNS; turn++) await undefined;
  task();
}
