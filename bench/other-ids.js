// The calls for prefixed IDs and UUIDv7 that are compared.

/** @import { Race } from './race.js' */

import * as typeid from 'typeid-js';
import { idType, uuid7 } from 'ulid-wasm';
import { typeid as uniku } from 'uniku/typeid';
import { uuidv7 as unikuUUID7 } from 'uniku/uuid/v7';
import { v7 } from 'uuid';
import { newIds, textInputs } from './race.js';
import { timeOf } from './races.js';

/** @returns {Race[]} */
export function otherIDRaces() {
  const User = idType('user', { format: 'typeid' });
  const inputs = textInputs(() => User.create());
  /** @param {string} text */
  const isUser = (text) => uniku.isValid(text) && text.startsWith('user_');
  return [
    {
      name: 'TypeID create',
      calls: { 'ulid-wasm': User.create, 'typeid-js': () => typeid.typeidUnboxed('user'), uniku: () => uniku('user') },
      answer: newIds((id) => timeOf(typeid.toUUID(typeid.fromString(id, 'user'))), { ordered: true }),
    },
    {
      name: 'TypeID parse',
      calls: {
        'ulid-wasm': User.parse,
        'typeid-js': (id) => typeid.fromString(id, 'user'),
        uniku: (id) => (isUser(id) ? id : ''),
      },
      inputs,
      difference: '`uniku` has no `parse`. This is `isValid` and a look at the prefix',
    },
    { name: 'TypeID is', calls: { 'ulid-wasm': User.is, uniku: isUser }, inputs, read: Number },
    { name: 'TypeID time', calls: { 'ulid-wasm': User.time, uniku: uniku.timestamp }, inputs, read: Number },
    {
      name: 'TypeID toUUID',
      calls: { 'ulid-wasm': User.toUUID, 'typeid-js': typeid.toUUID, uniku: uniku.toUuid },
      inputs,
    },
    {
      name: 'TypeID fromUUID',
      calls: {
        'ulid-wasm': User.fromUUID,
        'typeid-js': (uuid) => typeid.fromUUID(uuid, 'user'),
        uniku: (uuid) => uniku.fromUuid('user', uuid),
      },
      inputs: textInputs(() => uuid7()),
    },
    {
      name: 'uuid7()',
      calls: { 'ulid-wasm': uuid7, uniku: unikuUUID7, uuid: v7 },
      answer: newIds(timeOf, { ordered: true }),
    },
  ];
}
