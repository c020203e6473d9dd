// A race of libraries at one call. It is timed only after they have all given the same answers.

/** @import { Results } from './report.js' */

import { measure } from './measure.js';

/** @typedef {(input: any) => any} Call */

/**
 * @typedef {object} Race
 * @property {string} name
 * @property {Record<string, Call>} calls by library
 * @property {unknown[]} [inputs] which the calls get in turn
 * @property {(result: any) => number} [read] reads a result back, which makes the engine finish building it
 * @property {(results: any[]) => unknown} [answer] what must agree, if not the results of the inputs themselves
 * @property {string} [difference] how the work of some library differs
 * @property {number} [ids] how many IDs one call handles
 * @property {boolean} [sparse] whether each call waits for a new millisecond
 */

/** @param {string} text */
export const readText = (text) => text.charCodeAt(text.length - 1);

const NO_INPUTS = Array(10).fill(undefined);

/** @param {Race} race */
function checkAnswers({ name, calls, inputs = NO_INPUTS, answer = (results) => results }) {
  const answers = Object.values(calls).map((call) => JSON.stringify(answer(inputs.map((input) => call(input)))));
  const odd = answers.findIndex((one) => one !== answers[0]);
  if (odd >= 0) throw new Error(`${name}: ${Object.keys(calls)[odd]} gives another answer than ulid-wasm.`);
}

/** @param {Race} race */
function time({ calls, inputs = NO_INPUTS, read = readText, ids = 1, sparse = false }) {
  /** @param {Call} call */
  function entrantOf(call) {
    let index = 0;
    return () => {
      index = index + 1 < inputs.length ? index + 1 : 0;
      return read(call(inputs[index]));
    };
  }
  const entrants = Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, entrantOf(call)]));
  return measure({ entrants, ids, sparse });
}

/**
 * @param {Race[]} races
 * @returns {Results}
 */
export function runRaces(races) {
  races.forEach(checkAnswers);
  return Object.fromEntries(races.map((race) => [race.name, time(race)]));
}

/**
 * The answer of calls that make IDs, which cannot be equal. It throws unless they are distinct and of this minute.
 * @param {(id: string) => number} timeOf which also checks the ID
 * @param {{ ordered: boolean }} promises
 * @returns {NonNullable<Race['answer']>}
 */
export const newIds =
  (timeOf, { ordered }) =>
  (results) => {
    const ids = results.flatMap((result) => (Array.isArray(result) ? result : result.trimEnd().split('\n')));
    const areNew = new Set(ids).size === ids.length && ids.every((id) => Math.abs(timeOf(id) - Date.now()) < 60_000);
    const areInOrder = ids.every((id, index) => index === 0 || ids[index - 1] < id);
    if (!areNew || (ordered && !areInOrder)) throw new Error(`These are not the new IDs that were asked for: ${ids}`);
    return ids.length;
  };

/**
 * 1,024 strings that have been through JSON, like IDs from a request.
 * @param {(index: number) => string} make
 * @returns {string[]}
 */
export const textInputs = (make) => JSON.parse(JSON.stringify(Array.from({ length: 1024 }, (_, index) => make(index))));
