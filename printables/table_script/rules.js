// The one place where a rule is written twice: with no signal, nobody can ask the resolver.
// This is lessons/activities/table/tracker.py, and a test compares the two on every state.

const BOXES = 3;
const DEATH_SAVE_DC = 10;
const INCAPACITATING = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"];
export const DEADLY_EXHAUSTION = 6;

/** @typedef {[Tracker, string[]]} Change The tracker afterwards, and the kinds of news. */

/** @param {number} max @returns {Tracker} */
export function fresh(max) {
  const boxes = { successes: 0, failures: 0 };
  return {
    hp: max,
    max,
    temp: 0,
    state: "conscious",
    ...boxes,
    conditions: [],
    exhaustion: 0,
    raging: false,
    ticks: [],
  };
}

/** @param {string[]} names @param {string} name */
export const including = (names, name) => [...new Set([...names, name])].sort();

/** @param {Tracker} before @returns {Tracker} */
export function settled(before) {
  /** @type {Tracker} */
  const now = before.exhaustion >= DEADLY_EXHAUSTION ? { ...before, hp: 0, state: "dead" } : before;
  const fallen = !now.hp || now.conditions.includes("unconscious");
  const able = now.hp > 0 && !now.conditions.some((name) => INCAPACITATING.includes(name));
  return {
    ...now,
    conditions: fallen ? including(now.conditions, "prone") : now.conditions,
    raging: now.raging && able,
  };
}

/** @param {Tracker} before @param {Change} change @param {Record<string, number>} numbers @returns {Outcome} */
function told(before, [changed, kinds], numbers = {}) {
  const after = settled(changed);
  const calmed = before.raging && !after.raging ? ["calmed"] : [];
  const [points, absorbed] = [Math.abs(after.hp - before.hp), Math.max(0, before.temp - after.temp)];
  return [after, { kinds: [...kinds, ...calmed], numbers: { ...numbers, points, absorbed } }];
}

/** @param {Tracker} now @param {Tracker["state"]} state @returns {Tracker} */
const cleared = (now, state, hp = 0) => ({ ...now, hp, state, successes: 0, failures: 0 });

/** @param {Tracker} now @param {number} count @param {string[]} kinds @returns {Change} */
function failed(now, count, kinds) {
  const failures = Math.min(BOXES, now.failures + count);
  if (failures < BOXES) return [{ ...now, failures, state: "dying" }, kinds];
  return [{ ...now, failures, state: "dead" }, [...kinds, "died"]];
}

/** @param {Tracker} before @param {number} amount @param {boolean} critical @returns {Change} */
function takeDamage(before, amount, critical) {
  if (before.state === "dead" || !amount) return [before, ["no_effect"]];
  const absorbed = Math.min(amount, before.temp);
  const [now, kinds] = [{ ...before, temp: before.temp - absorbed }, absorbed ? ["absorbed"] : []];
  const leftover = amount - absorbed - now.hp;
  if (leftover < 0) return [{ ...now, hp: -leftover }, amount > absorbed ? [...kinds, "wounded"] : kinds];
  if (leftover >= now.max) return [{ ...now, hp: 0, state: "dead" }, [...kinds, "killed_outright"]];
  if (now.hp) return [cleared(now, "dying"), [...kinds, "dropped"]];
  return failed(now, critical ? 2 : 1, [...kinds, critical ? "critical_while_down" : "hit_while_down"]);
}

/** @param {Tracker} now @param {number} amount @param {boolean} critical @param {boolean} physical */
export function hurt(now, amount, critical, physical) {
  const resists = (now.raging && physical) || now.conditions.includes("petrified");
  const taken = resists ? Math.floor(amount / 2) : amount;
  const [after, kinds] = takeDamage(now, taken, critical);
  const first = [...(taken < amount ? ["resisted"] : []), ...(taken && after.hp ? ["shaken"] : [])];
  const dc = Math.min(30, Math.max(10, Math.floor(taken / 2)));
  return told(now, [after, [...first, ...kinds]], { amount, taken, dc });
}

/** @param {Tracker} now @param {number} amount */
export function healed(now, amount) {
  if (now.state === "dead") return told(now, [now, ["no_effect"]]);
  const after = cleared(now, "conscious", Math.min(now.max, now.hp + amount));
  return told(now, [after, [now.hp + amount > now.max ? "healed_to_full" : "healed", ...(now.hp ? [] : ["woke"])]]);
}

/** @param {Tracker} now @param {number} amount */
export function shielded(now, amount) {
  if (now.state === "dead") return told(now, [now, ["no_effect"]]);
  return told(now, [{ ...now, temp: Math.max(now.temp, amount) }, [now.temp ? "temp_chosen" : "temp_gained"]]);
}

/** @param {Tracker} now */
export const fallen = (now) => told(now, takeDamage(now, now.hp + now.temp, false));

/** @param {Tracker} now @param {number} face @returns {Change} */
function deathSave(now, face) {
  if (now.state !== "dying") return [now, ["no_effect"]];
  if (face === 20) return [cleared(now, "conscious", 1), ["revival", "woke"]];
  if (face === 1) return failed(now, 2, ["two_failures"]);
  if (face - 2 * now.exhaustion < DEATH_SAVE_DC) return failed(now, 1, ["failure"]);
  if (now.successes + 1 < BOXES) return [{ ...now, successes: now.successes + 1 }, ["success"]];
  return [cleared(now, "stable"), ["success", "stabilised"]];
}

/** @param {Tracker} now @param {number} face */
export const rolled = (now, face) => told(now, deathSave(now, face), { face });

/** @param {Tracker} now */
export const steadied = (now) =>
  told(now, now.state === "dying" ? [cleared(now, "stable"), ["stabilised"]] : [now, ["no_effect"]]);
