// The browser's half of the exchange with `widgets/exchange.py`. Each request is numbered, and is
// part of every message until a reply has `heard` it. Each message names the last reply `seen`.
import { root } from "./dom.js";
import { readStore, save } from "./store.js";

const PATIENCE = 5000; // milliseconds without an answer, before saying it again

/** @type {Numbered[]} */
let waiting = [];
/** @type {Trigger} */
let trigger;
let requests = 0;
let visit = "";
let seen = 0;
let loaded = false;
let projection = false;
let timer = 0;

/** @param {string} form */
export const waitingFor = (form) => waiting.filter((request) => request.form === form);

export const unanswered = () => waiting.map((request) => request.number);

export function send() {
  // Projection leaves this machine's progress alone.
  const stale = !projection && (!loaded || waiting.some((request) => !request.form));
  trigger("message", { visit, seen, store: stale ? JSON.stringify(readStore()) : undefined, requests: waiting });
  clearTimeout(timer);
  timer = setTimeout(() => waiting.length && send(), PATIENCE);
}

/** @param {Ask} asked */
export function ask(asked) {
  waiting = [...waiting, { ...asked, number: ++requests }];
  root.dataset.idle = "false";
  send();
}

/** Gives the server this browser's store. */
export const sync = () => ask({});

/**
 * @param {Reply} reply @param {Trigger} latest
 * @returns {Numbered[] | null} The requests that it answers, or null if it is not to be drawn.
 */
export function receive(reply, latest) {
  trigger = latest;
  if (reply.visit === visit && reply.number <= seen) return null;
  projection = reply.page?.projection ?? projection;
  loaded = reply.loaded;
  // A new visit knows nothing until it has the store: what is on screen is the better picture.
  if (visit && reply.visit !== visit && !reply.ready) {
    sync();
    return null;
  }
  ({ visit, number: seen } = reply);
  if (reply.unsaved) save(reply.unsaved);
  const answered = waiting.filter((request) => request.number <= reply.heard);
  waiting = waiting.filter((request) => request.number > reply.heard);
  return answered;
}

/** Once a reply is drawn. A full run may have swallowed a message, or opened another page. @param {Reply} reply */
export function goOn(reply) {
  if (reply.full) sync();
  Object.assign(root.dataset, { visit, idle: reply.ready && !waiting.length });
}
