/** @import { Engine } from './common.js' */

import { refusal } from '../../errors.js';

/** The time that an ObjectId's 32 bits of seconds can count. */
const ERA_MS = 2 ** 32 * 1000;

/** The least ObjectId of a second. @param {number} seconds */
function leastOf(seconds) {
  if (seconds >= 2 ** 32) throw refusal('ENC_TIME_SIZE_EXCEED', 'An ObjectId cannot hold a time after February 2106.');
  return `ObjectId("${seconds.toString(16).padStart(8, '0').padEnd(24, '0')}")`;
}

/** @type {Engine} */
export const mongodb = {
  label: 'MongoDB',
  defaultColumn: '_id',
  quote([field, ...more]) {
    if (more.length > 0) throw refusal('ARG_INVALID', 'A MongoDB filter names no table. Leave that out.');
    if (/(^|\.)(\$|\.|$)/.test(field)) {
      throw refusal('ARG_INVALID', "No part of a MongoDB field's path may be empty or start with $.");
    }
    return JSON.stringify(field);
  },
  storages: {
    objectid: {
      label: 'ObjectId',
      holds: 'objectid',
      range: (field, from, to) =>
        `{ ${field}: { $gte: ${leastOf(Math.floor(from.time / 1000))}, $lt: ${leastOf(Math.ceil(to.time / 1000))} } }`,
      time(field) {
        const value = `"$${field.slice(1)}`;
        // MongoDB takes the seconds to have a sign, and would date an ID made after 2038 before 1970.
        const millis = `{ "$mod": [{ "$add": [{ "$toLong": { "$toDate": ${value} } }, ${ERA_MS}] }, ${ERA_MS}] }`;
        return `{ "$cond": [{ "$eq": [{ "$type": ${value} }, "objectId"] }, { "$toDate": ${millis} }, null] }`;
      },
      definition() {
        throw refusal('ARG_INVALID', 'MongoDB has no columns to define. It makes and indexes _id itself.');
      },
    },
  },
};
