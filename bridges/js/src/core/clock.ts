// The runtime's own timers, which an action's hooks must not take for the page's.
const schedule = setTimeout.bind(window);

export const clock = { onOwnTimer: (): unknown => undefined };

export const now = (): number => performance.now();

export function later(task: () => void, ms = 0): number {
  clock.onOwnTimer();
  return schedule(task, ms);
}
