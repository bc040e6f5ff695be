// The methods "observe", "poll" and "disconnect".
import { currentCaller, tell } from "../core/callers";
import { later, now } from "../core/clock";
import { ELEMENT, localName, matches, nodeType, type Root } from "../core/dom";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { stringify } from "../core/json";
import { once } from "../core/once";
import { readParams } from "../core/params";
import { tidyRefs } from "../core/refs";
import { reply, success } from "../core/serve";
import { session } from "../core/shared";
import { table } from "../core/strings";
import { joining, keepJoining, type Placement } from "../frames/placement";
import type { Frames } from "../generated/messages";
import { DISCONNECT, OBSERVE, type ObserveParams, POLL } from "../generated/params";
import { search } from "../read/searches";
import { isField } from "../read/secrets";
import { joints, present, type Taken } from "../render/result";
import { readingFor, readTree, startReading, takeSnapshot } from "../snapshot";
import { AxNode, toWire } from "../tree/node";
import { openChannel } from "./channels";
import { diff, linesOf, tellChanges, type WireChange } from "./diff";
import { type Stop, watch } from "./watcher";

const MAX_MESSAGES = 100;
const MAX_LENGTH = 1e6;
/** After a read, the page gets this many times as long to itself. Without a sign of change, it gets far longer. */
const REST = 11;
const IDLE_REST = 100;
const IDLE_MS = 2000;
const GLANCE_MS = 200;

const observers = table<Observer>();
let observerCount = 0;

const whereShown = ({ x, y, shown }: Placement): unknown[] => [x, y, shown];

const placements = ({ frames = [] }: Partial<Frames>): string => frames.map((slot) => slot.placement).join();

/** What can change without an event: the address, a frame's place on the screen, and the contents of fields. */
function glance(roots: Root[]): string {
  let seen =
    location.href + innerWidth + innerHeight + stringify(joining.placement ? whereShown(joining.placement) : 0);
  for (const root of roots) {
    for (const field of search<HTMLInputElement>(root, "input,textarea,select")) seen += field.value + field.checked;
    // A kept search still lists those that have been defined since.
    for (const el of search(root, ":not(:defined)")) seen += matches(el, ":defined");
  }
  return seen;
}

class Observer {
  id = `${session().documentId}.${++observerCount}`;
  seq = 0;
  caller = currentCaller();
  /** The latest messages. */
  buffer: { message: object; length: number; changes: WireChange[] }[] = [];
  taken!: Taken;
  joints!: Partial<Frames>;
  asBegun = keepJoining();
  roots!: Root[];
  seen = "";
  mutations = 0;
  /** The first and last sign of change since the last read; 0 for none. */
  firstSign = 0;
  lastSign = 0;
  readAt = 0;
  cost = 0;
  timer = 0;
  unwatch?: Stop;
  push: (message: string) => void;
  closeChannel: Stop;

  constructor(public options: ObserveParams) {
    [this.push, this.closeChannel] = openChannel(options.channel, options.channelName);
    this.asBegun(() => {
      this.read();
      this.readAt = now();
      this.tick();
    });
  }

  read(): void {
    const { options } = this;
    const reading = readingFor(options);
    const root = reading.root;
    let tree: AxNode;
    try {
      tree = readTree(options, reading);
    } catch (thrown) {
      if (!this.taken) throw thrown;
      // The `root` has left the page.
      tree = new AxNode("document", root);
    }
    const taken = present(tree, options);
    this.taken = { ...taken, result: () => this.asBegun(taken.result) };
    this.joints = joints(taken);
    this.seen = glance((this.roots = reading.roots));
    if (this.unwatch) this.unwatch();
    this.unwatch = watch(
      this.roots,
      (records) => {
        this.mutations += records.length;
        this.noteSign();
      },
      (event) => {
        // The page may copy a secret and empty its field before the next read.
        const field = event.composedPath()[0] as Element;
        if (event.type === "input" && nodeType(field) === ELEMENT && isField(localName(field)))
          startReading(options).secrecy.holdsSecret(field);
        this.noteSign();
      },
    );
  }

  noteSign(): void {
    this.lastSign = now();
    if (this.firstSign) return;
    this.firstSign = this.lastSign;
    this.wait(Math.min(this.options.debounceMs, this.options.maxWaitMs));
  }

  wait(ms: number): void {
    clearTimeout(this.timer);
    this.timer = later(() => this.asBegun(() => this.tick()), ms);
  }

  tick(): void {
    const { debounceMs, maxWaitMs } = this.options;
    const start = now();
    const due = this.firstSign
      ? Math.max(Math.min(this.lastSign + debounceMs, this.firstSign + maxWaitMs), this.readAt + this.cost * REST)
      : this.readAt + IDLE_MS + this.cost * IDLE_REST;
    this.wait(this.firstSign && start < due ? due - start : GLANCE_MS + this.cost * 2);
    if (start >= due) this.update(start);
    else if (!this.firstSign && glance(this.roots) !== this.seen) this.noteSign();
  }

  update(start: number): void {
    const { taken: before, options, mutations: mutationCount } = this;
    const placed = placements(this.joints);
    this.firstSign = this.mutations = 0;
    this.readAt = start;
    this.read();
    tidyRefs();
    const { tree, result } = this.taken;
    const { url } = this.taken.head;
    const changes = diff(before.tree, tree, { urls: options.includeUrls });
    // A host that doesn't poll has no other way to learn that a frame has moved.
    const framesMoved = !!options.channel && placements(this.joints) !== placed;
    if (changes.length || url !== before.head.url || framesMoved) {
      const changedAt = Date.now();
      const asText = options.format === "text";
      const head = {
        observerId: this.id,
        seq: ++this.seq,
        mutationCount,
        changedAt,
        url: url === before.head.url ? undefined : url,
      };
      const message = Object.assign(pageIdentity(), head, {
        changes: asText && !options.includeTree ? undefined : changes.map((change) => change.wire),
        text: asText ? linesOf(changes).join("\n") : undefined,
        pageText: options.includePageText ? result().text : undefined,
        frames: this.joints.frames,
      });
      const json = success(message);
      this.buffer.push({ message, length: json.length, changes: changes.map(({ wire }) => ({ wire })) });
      while (
        this.buffer.length > MAX_MESSAGES ||
        this.buffer.reduce((sum, entry) => sum + entry.length, 0) > MAX_LENGTH
      )
        this.buffer.shift();
      if (options.channel) tellChanges(changes, this.caller);
      this.push(json.length > MAX_LENGTH ? success(Object.assign(pageIdentity(), head, { overflow: true })) : json);
      const detail = detailOf(this.taken, mutationCount, changedAt);
      dispatchEvent(new CustomEvent(options.globalName + ":change", { detail }));
    }
    this.cost = (this.readAt = now()) - start;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.unwatch!();
    this.closeChannel();
    delete observers[this.options.globalName];
  }
}

/** Few pages listen for the event, so its tree and text are written only for a listener that reads them. */
function detailOf({ tree, result }: Taken, mutationCount: number, changedAt: number): object {
  // Parsed anew, so that it has no undefined keys and a listener can't alter our copy.
  const plainTree = once((): object => JSON.parse(stringify(toWire(tree))));
  return {
    get tree() {
      return plainTree();
    },
    get text() {
      return result().text;
    },
    mutationCount,
    changedAt,
  };
}

export function observe(params: object): object {
  const options = readParams(params, OBSERVE);
  const name = options.globalName;
  const globals = window as unknown as Record<string, unknown>;
  const taken = Object.getOwnPropertyDescriptor(window, name);
  if (!name || (taken && !(taken.value && taken.value.disconnect)))
    refuse("bad_request", "The option globalName must be a name that the page doesn't use.");
  const observer = new Observer(options);
  disconnect({ globalName: name });
  observers[name] = observer;
  tell(observer.taken.tree);
  globals[name] = {
    snapshot: () =>
      reply(() => {
        const { tree, result } = takeSnapshot(options);
        tell(tree);
        return result();
      }, {}),
    disconnect: () => observers[name] === observer && observer.stop(),
  };
  return Object.assign({ observerId: observer.id, seq: 0 }, observer.taken.result(), observer.joints);
}

export function poll(params: object): object {
  const { globalName, after } = readParams(params, POLL);
  const observer = observers[globalName] || refuse("not_found", "The page has no such observer. Observe again.");
  const { id: observerId, seq, buffer } = observer;
  const given = buffer.length - (seq - after);
  const reaches = given >= 0 && after <= seq;
  const unread = reaches ? buffer.slice(given) : [];
  for (const entry of unread) tellChanges(entry.changes);
  if (!reaches) tell(observer.taken.tree);
  return Object.assign(pageIdentity(), {
    observerId,
    seq,
    messages: reaches ? unread.map((entry) => entry.message) : undefined,
    snapshot: reaches ? undefined : { ...observer.taken.result(), ...observer.joints },
  });
}

export function disconnect(params: object): object {
  const { globalName } = readParams(params, DISCONNECT);
  const observer = observers[globalName];
  if (observer) {
    observer.stop();
    delete (window as unknown as Record<string, unknown>)[globalName];
  }
  return pageIdentity();
}
