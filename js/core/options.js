// The one check of the options that a function is given.

import { refusal } from '../errors.js';

/**
 * Refuses a name that is not known, and anything but an object or the index that `map` passes.
 * @template {object} Options
 * @param {Options | number | undefined} given
 * @param {readonly string[]} names
 * @returns {Partial<Options>}
 */
export function readOptions(given, names) {
  if (given === undefined || (typeof given === 'number' && given === given >>> 0)) return {};
  if (Object.prototype.toString.call(given) !== '[object Object]') {
    throw refusal('ARG_INVALID', `The options must be an object, with any of ${names.join(', ')}.`);
  }
  for (const name of Object.keys(given)) {
    if (!names.includes(name)) {
      throw refusal('ARG_INVALID', `There is no option ${JSON.stringify(name)}. The options are ${names.join(', ')}.`);
    }
  }
  return /** @type {Options} */ (given);
}

/**
 * @template {string} Choice
 * @param {string} option
 * @param {unknown} value
 * @param {readonly Choice[]} choices
 * @returns {Choice}
 */
export function readChoice(option, value, choices) {
  const choice = choices.find((known) => known === value);
  if (choice === undefined)
    throw refusal('ARG_INVALID', `${option} must be one of ${[...new Set(choices)].join(', ')}.`);
  return choice;
}

/**
 * @param {string} option
 * @param {unknown} value false if it is left out
 */
export function readFlag(option, value = false) {
  if (typeof value !== 'boolean') throw refusal('ARG_INVALID', `${option} must be true or false.`);
  return value;
}
