// What an example says about a column. It is taken literally: all that stands before the ID starts every value.

/** @import { Storage } from './common.js' */
/** @import { Format } from './format.js' */

import { refusal } from '../../errors.js';
import { timeOfId } from '../../loaders/read.js';
import { inspectOne } from '../inspect.js';
import { plausibleDates } from '../plausible.js';
import { SPELLINGS } from './format.js';

const MAX_LENGTH = 250;
const WRAPPERS = ['""', "''", '``', '“”', '‘’', '()', '[]', '{}', '<>'];
/** 128 bits or an ObjectId as a database's shell shows them, which is not how a text column holds them. */
const SHOWN_VALUE =
  /^(?:(?:\\{1,2}|0)x[\da-f]{32}|[\w+/-]{22}(?:==)?|(?:(?:new )?ObjectId\(["']?)?[\da-f]{24}["']?\)?)$/i;

/** Control characters, marks that show as nothing, and every space but the plain one. */
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}]/u;
/** Those that most often come along when an ID is copied. @type {Record<string, string>} */
const INVISIBLE_NAMES = {
  '\t': 'a tab',
  '\u00a0': 'a no-break space',
  '\u00ad': 'a soft hyphen',
  '\u200b': 'a zero-width space',
  '\u200c': 'a zero-width non-joiner',
  '\u200d': 'a zero-width joiner',
  '\u200e': 'a left-to-right mark',
  '\u200f': 'a right-to-left mark',
  '\u2060': 'a word joiner',
  '\ufeff': 'a byte order mark',
};

/**
 * @typedef {object} Example
 * @property {Storage['holds'][]} fits what a column must hold to take such values, the likeliest first
 * @property {string} [usualStorage] if that is not PostgreSQL's for the first of those
 * @property {string} label for messages
 * @property {string} start
 * @property {Format['spelling']} spelling
 * @property {boolean | undefined} lowercase unless the ID has no letter
 * @property {boolean} isVersion7
 * @property {number} time
 */

/** @param {string} message */
const wrong = (message) => refusal('ARG_INVALID', message);

/** @param {number} time */
const isPlausible = (time) => time >= plausibleDates().first && time <= plausibleDates().last;

/**
 * @param {string} text
 * @returns {string}
 */
function unwrapped(text) {
  const inside = text.trim();
  return inside.length > 1 && WRAPPERS.includes(inside[0] + inside.at(-1)) ? unwrapped(inside.slice(1, -1)) : inside;
}

/**
 * Such a character would become part of both bounds, where nobody could see it.
 * @param {string} text
 */
function refuseInvisible(text) {
  const [character] = text.match(INVISIBLE) ?? [];
  if (!character) return;
  const name = INVISIBLE_NAMES[character] ?? 'an invisible character';
  const code = Number(character.codePointAt(0)).toString(16).toUpperCase().padStart(4, '0');
  throw wrong(`The example has ${name} (U+${code}). Remove it, or type the example by hand.`);
}

/**
 * @param {unknown} like an ID, or an ID type
 * @returns {Example}
 */
export function readExample(like) {
  if (typeof Object(like).max === 'function') {
    // A column of 128 bits holds such IDs without their prefix.
    return { ...readValue(Object(like).max(Date.UTC(2020))), fits: ['text', 'uuid', 'uuid-text', 'bytes'] };
  }
  if (typeof like !== 'string') throw wrong('like must be an ID or an ID type.');
  const text = unwrapped(like.slice(0, 2 * MAX_LENGTH));
  if (text.length > MAX_LENGTH || like.length > 2 * MAX_LENGTH || /[\n\r]/.test(text)) {
    throw wrong(`The example must be one line of up to ${MAX_LENGTH} characters.`);
  }
  refuseInvisible(text);
  const example = SHOWN_VALUE.test(text) ? readShownValue(text) : readValue(text);
  // Braces may be part of what a text column holds, and this column's range would then find nothing.
  return like.includes('{') ? { ...example, fits: example.fits.filter((type) => type !== 'uuid-text') } : example;
}

/**
 * @param {string} text
 * @returns {Example}
 */
function readShownValue(text) {
  const found = inspectOne(text, undefined, 'listed');
  const time = found.ulid ? timeOfId(found.ulid) : Number(found.time);
  const format = /** @type {const} */ ({ start: '', spelling: 'hex', lowercase: undefined, isVersion7: false, time });
  if (found.kind === 'objectid')
    return { ...format, fits: ['objectid'], usualStorage: 'mongodb-objectid', label: 'ObjectIds' };
  const isVersion7 = checkUUID(found);
  if (text.startsWith('\\')) return { ...format, isVersion7, fits: ['bytes', 'uuid'], label: 'bytes' };
  const usualStorage = /^0x/i.test(text) ? 'mysql-binary' : 'postgres-uuid';
  return { ...format, isVersion7, fits: ['bytes', 'uuid'], usualStorage, label: 'bytes' };
}

/**
 * @param {string} text
 * @returns {Example}
 */
function readValue(text) {
  const spelling = spellingAtEnd(text);
  if (!spelling) {
    // Says what is wrong with a damaged ID.
    inspectOne(text, undefined, 'listed');
    throw wrong('The example must end with a ULID or a UUID, or be an ObjectId.');
  }
  const start = text.slice(0, -SPELLINGS[spelling].length);
  const id = text.slice(start.length);
  const hasUpper = /[A-Z]/.test(id);
  const hasLower = /[a-z]/.test(id);
  if (hasUpper && hasLower) throw wrong('The example mixes upper and lower case, and a range can follow only one.');
  const uuid = spelling === 'ulid' ? undefined : inspectOne(id, undefined, 'listed');
  const isVersion7 = uuid !== undefined && checkUUID(uuid);
  const time = timeOfId(uuid?.ulid ?? id);
  /** @type {Record<Format['spelling'], Example['fits']>} */
  const fits = {
    ulid: ['text', 'uuid', 'bytes'],
    uuid: ['uuid', 'uuid-text', 'text', 'bytes'],
    hex: ['uuid', 'text', 'bytes'],
  };
  const name = { ulid: 'ULIDs', uuid: 'UUIDs', hex: 'UUIDs without hyphens' }[spelling];
  const label = start ? `values that start with “${start}”` : name;
  const lowercase = hasUpper || hasLower ? hasLower : undefined;
  return { fits: start ? ['text'] : fits[spelling], label, start, spelling, lowercase, isVersion7, time };
}

/** @param {string} text */
function spellingAtEnd(text) {
  const spelling = /** @type {const} */ (['uuid', 'hex', 'ulid']).find((name) =>
    new RegExp(`${SPELLINGS[name].pattern('either')}$`).test(text),
  );
  // The end of an ID with a character too many is an ID too, but with a wild date.
  const isGlued = spelling === 'ulid' && /[a-z\d]{27}$/i.test(text);
  return isGlued && !isPlausible(timeOfId(text.slice(-26))) ? undefined : spelling;
}

/**
 * Refuses bits that do not start with a time.
 * @param {import('../../../types/tools.js').Inspection} found
 * @returns whether they are a UUIDv7
 */
function checkUUID({ ulid, version }) {
  if (version === 7 || isPlausible(timeOfId(ulid))) return version === 7;
  throw wrong('SQL can select ULIDs, UUIDv7s and ObjectIds by time, and the example is none of those.');
}
