// Messages of our own, which queue with those that schedulers such as React's send to themselves.

// These are from before an action's hooks, which would take the calls for the page's.
const Channel = window.MessageChannel;
const postMessage = window.MessagePort?.prototype?.postMessage;

/** Calls each step in a message of its own, one after another. On a page that has no channels, it calls them at once. */
export function inMessages(...steps: (() => void)[]): void {
  if (!Channel || !postMessage) return steps.forEach((step) => step());
  const { port1, port2 } = new Channel();
  port1.onmessage = () => {
    steps.shift()!();
    if (steps.length) postMessage.call(port2, 0);
    else port1.close();
  };
  postMessage.call(port2, 0);
}
