// What each button does: lessons/activities/table/moment.py, against which a test plays it.
import {
  DEADLY_EXHAUSTION,
  fallen,
  fresh,
  healed,
  hurt,
  including,
  rolled,
  settled,
  shielded,
  steadied,
} from "./rules.js";

const DUTIES = ["move", "action", "bonus", "reaction"];
const KEYS = 20;
const MOST_ON_THE_PAD = 200;
const MOST_UNDOS = 20;
/** @type {Look} */
const FIRST_LOOK = { tab: "turn", option: 0, woe: "", offset: 0, critical: false, magic: false };
/** @type {News} */
const NO_NEWS = { kinds: [], numbers: {} };

/** @param {Tracker[]} log @returns {Moment} */
export const momentOf = (log, look = FIRST_LOOK, news = NO_NEWS) => ({ log, look, news });
/** @param {Moment} moment */
const nowOf = ({ log }) => log[log.length - 1];
/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {Moment} moment @param {string} tab */
const opening = ({ log, look }, tab, woe = "", news = NO_NEWS) =>
  momentOf(log, { ...FIRST_LOOK, tab, option: look.option, woe }, news);

/** @param {Moment} moment @param {Partial<Tracker>} changes */
function noting(moment, changes) {
  const now = settled({ ...nowOf(moment), ...changes });
  const same = JSON.stringify(now) === JSON.stringify(nowOf(moment));
  return momentOf(same ? moment.log : [...moment.log.slice(-MOST_UNDOS), now], moment.look);
}

/** @param {Moment} moment @param {Outcome} outcome */
const telling = (moment, [now, news]) => opening(noting(moment, now), now.hp ? moment.look.tab : "zero", "", news);

/** @param {Moment} moment @param {number} amount */
function keyed(moment, amount) {
  const [now, { woe, critical, magic }] = [nowOf(moment), moment.look];
  if (woe === "damage") return telling(moment, hurt(now, amount, critical, !magic));
  return telling(moment, (woe === "healing" ? healed : shielded)(now, amount));
}

/** @param {Moment} moment @param {string} name */
function suffering(moment, name) {
  const now = nowOf(moment);
  const tired = { exhaustion: Math.max(1, now.exhaustion) };
  const changes = name === "exhaustion" ? tired : { conditions: including(now.conditions, name) };
  return opening(noting(moment, changes), "woes", name);
}

/** @param {Moment} moment @param {number} levels */
function tiring(moment, levels) {
  const exhaustion = Math.min(DEADLY_EXHAUSTION, Math.max(0, nowOf(moment).exhaustion + levels));
  const tired = noting(moment, { exhaustion });
  if (exhaustion === DEADLY_EXHAUSTION) return opening(tired, "zero");
  return opening(tired, "woes", exhaustion ? "exhaustion" : "");
}

/** @param {Moment} moment @param {string} name That of a button on show. @returns {Moment} */
export function afterPress(moment, name) {
  const [now, { log, look }] = [nowOf(moment), moment];
  const [verb, what] = name.split(":");
  /** @param {string[]} names */
  const without = (names) => names.filter((one) => one !== what);
  /** @type {Record<string, () => Moment>} */
  const presses = {
    tab: () => opening(moment, what),
    woe: () => opening(moment, "woes", what),
    option: () => momentOf(log, { ...look, option: Number(what) }),
    more: () => momentOf(log, { ...look, offset: (look.offset + KEYS) % MOST_ON_THE_PAD }),
    critical: () => momentOf(log, { ...look, critical: !look.critical }),
    magic: () => momentOf(log, { ...look, magic: !look.magic }),
    key: () => keyed(moment, look.offset + Number(what)),
    face: () => telling(moment, rolled(now, Number(what))),
    fall: () => telling(moment, fallen(now)),
    steady: () => telling(moment, steadied(now)),
    suffer: () => suffering(moment, what),
    end: () => opening(noting(moment, { conditions: without(now.conditions) }), "woes"),
    tire: () => tiring(moment, Number(what)),
    rage: () => noting(moment, { raging: !now.raging, ticks: now.raging ? now.ticks : including(now.ticks, "bonus") }),
    tick: () => noting(moment, { ticks: now.ticks.includes(what) ? without(now.ticks) : including(now.ticks, what) }),
    "new-turn": () => noting(moment, { ticks: now.ticks.filter((box) => !DUTIES.includes(box)) }),
    reset: () => opening(noting(moment, fresh(now.max)), "turn"),
    undo: () => opening(momentOf(log.slice(0, -1), look), look.tab, "", { kinds: ["undone"], numbers: {} }),
  };
  return presses[verb]();
}

/** @param {Moment} moment */
export function factsOf(moment) {
  const [now, { log, look, news }] = [nowOf(moment), moment];
  const flags = {
    critical: look.critical,
    magic: look.magic,
    rage: now.raging,
    temp: now.temp,
    undo: log.length > 1,
    news: news.kinds.length,
    "on:exhaustion": now.exhaustion,
  };
  return new Set([
    `tab:${look.tab}`,
    `option:${look.option}`,
    `woe:${look.woe}`,
    `state:${now.state}`,
    `level:${now.exhaustion}`,
    ...now.conditions.map((name) => `on:${name}`),
    ...now.ticks.map((box) => `tick:${box}`),
    ...news.kinds.map((kind) => `news:${kind}`),
    ...upTo(now.successes).map((n) => `successes:${n}`),
    ...upTo(now.failures).map((n) => `failures:${n}`),
    ...Object.entries(flags).flatMap(([flag, holds]) => (holds ? [flag] : [])),
  ]);
}

/** @param {Moment} moment @returns {Record<string, number>} */
export function numbersOf(moment) {
  const keys = Object.fromEntries(upTo(KEYS).map((n) => [`key${n}`, moment.look.offset + n]));
  return { ...moment.news.numbers, ...keys, hp: nowOf(moment).hp, temp: nowOf(moment).temp };
}
