// Inputs with their right values. The UUIDs of versions 1, 4, 6 and 7 are the examples of RFC 9562,
// and the KSUID is the example of segmentio/ksuid.

/** A text, and what it decodes to. */
export const DECODED = [
  [
    '01ARZ3NDEKTSV4RRFFQ69G5FAV',
    {
      ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV',
      time: 1469922850259,
      iso: '2016-07-30T23:54:10.259Z',
      random: 'TSV4RRFFQ69G5FAV',
      hex: '01563e3ab5d3d6764c61efb99302bd5b',
      base64: 'AVY+OrXT1nZMYe+5kwK9Ww==',
      uuid: '01563e3a-b5d3-d676-4c61-efb99302bd5b',
    },
  ],
  [
    '01arz3ndektsv4rrffq69g5fav',
    {
      ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV',
      time: 1469922850259,
      iso: '2016-07-30T23:54:10.259Z',
      random: 'TSV4RRFFQ69G5FAV',
      hex: '01563e3ab5d3d6764c61efb99302bd5b',
      base64: 'AVY+OrXT1nZMYe+5kwK9Ww==',
      uuid: '01563e3a-b5d3-d676-4c61-efb99302bd5b',
    },
  ],
  [
    ' 01ARZ3NDEKTSV4RRFFQ69G5FAV\r\n',
    {
      ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV',
      time: 1469922850259,
      iso: '2016-07-30T23:54:10.259Z',
      random: 'TSV4RRFFQ69G5FAV',
      hex: '01563e3ab5d3d6764c61efb99302bd5b',
      base64: 'AVY+OrXT1nZMYe+5kwK9Ww==',
      uuid: '01563e3a-b5d3-d676-4c61-efb99302bd5b',
    },
  ],
  [
    '01hf7yat00ABCDEFGHJKMNPQRS',
    {
      ulid: '01HF7YAT00ABCDEFGHJKMNPQRS',
      time: 1700000000000,
      iso: '2023-11-14T22:13:20.000Z',
      random: 'ABCDEFGHJKMNPQRS',
      hex: '018bcfe5680052d8d73e1194e95b5f19',
      base64: 'AYvP5WgAUtjXPhGU6VtfGQ==',
      uuid: '018bcfe5-6800-52d8-d73e-1194e95b5f19',
    },
  ],
  [
    '00000000000000000000000000',
    {
      ulid: '00000000000000000000000000',
      time: 0,
      iso: '1970-01-01T00:00:00.000Z',
      random: '0000000000000000',
      hex: '00000000000000000000000000000000',
      base64: 'AAAAAAAAAAAAAAAAAAAAAA==',
      uuid: '00000000-0000-0000-0000-000000000000',
    },
  ],
  [
    '7ZZZZZZZZZZZZZZZZZZZZZZZZZ',
    {
      ulid: '7ZZZZZZZZZZZZZZZZZZZZZZZZZ',
      time: 281474976710655,
      iso: '+010889-08-02T05:31:50.655Z',
      random: 'ZZZZZZZZZZZZZZZZ',
      hex: 'ffffffffffffffffffffffffffffffff',
      base64: '/////////////////////w==',
      uuid: 'ffffffff-ffff-ffff-ffff-ffffffffffff',
    },
  ],
  [
    '01m4qne6m09ve2ar0wa7f498w9',
    {
      ulid: '01M4QNE6M09VE2AR0WA7F498W9',
      time: 1791795600000,
      iso: '2026-10-12T09:00:00.000Z',
      random: '9VE2AR0WA7F498W9',
      hex: '01a12f571a804edc25601c51de44a389',
      base64: 'AaEvVxqATtwlYBxR3kSjiQ==',
      uuid: '01a12f57-1a80-4edc-2560-1c51de44a389',
    },
  ],
  [
    '01M4BPDFRWSRP9JG8TM2K25GPN',
    {
      ulid: '01M4BPDFRWSRP9JG8TM2K25GPN',
      time: 1791393971996,
      iso: '2026-10-07T17:26:11.996Z',
      random: 'SRP9JG8TM2K25GPN',
      hex: '01a11766bf1cce2c99411aa0a622c2d5',
      base64: 'AaEXZr8cziyZQRqgpiLC1Q==',
      uuid: '01a11766-bf1c-ce2c-9941-1aa0a622c2d5',
    },
  ],
];

/** A value, and the reason, index and suggestion of its refusal. */
export const REFUSED = [
  ['81ARZ3NDEKTSV4RRFFQ69G5FAV', { reason: 'overflow', index: 0 }],
  ['80000000000000000000000000', { reason: 'overflow', index: 0 }],
  ['ZZZZZZZZZZZZZZZZZZZZZZZZZZ', { reason: 'overflow', index: 0 }],
  ['OLARZ3NDEKTSV4RRFFQ69G5FAV', { reason: 'character', index: 0, suggestion: '01ARZ3NDEKTSV4RRFFQ69G5FAV' }],
  ['01ARZ3NDEKTSV4RRFFQ69G5FAU', { reason: 'character', index: 25 }],
  ['01HF7YAI00ABCDEFGHJKMNPQRS', { reason: 'character', index: 7, suggestion: '01HF7YA100ABCDEFGHJKMNPQRS' }],
  ['01ARZ3NDEK-TSV4RRFFQ69G5FAV', { reason: 'length', suggestion: '01ARZ3NDEKTSV4RRFFQ69G5FAV' }],
  ['01ARZ3NDEKTSV4RRFFQ69G5FA', { reason: 'length' }],
  ['01ARZ3NDEKTSV4RRFFQ69G5FAV7', { reason: 'length' }],
  ['', { reason: 'length' }],
  ['01ARZ3NDEK!!!!!!!!!!!!!!!!', { reason: 'character', index: 10 }],
  ['01ARZ3NDEKTSV4RRFFQ69G5FA\u017f', { reason: 'character', index: 25 }],
  ['01ARZ3NDEKTSV4RRFFQ69G5FA\u0141', { reason: 'character', index: 25 }],
  [null, { reason: 'type' }],
  [42, { reason: 'type' }],
];

/** An ID, and the next in its millisecond, if there is one. */
export const SUCCESSORS = [
  ['01M4BPDFRWSRP9JG8TM2K25GPN', '01M4BPDFRWSRP9JG8TM2K25GPP'],
  ['01HF7YAT00ABCDEFGHJKMNPQRZ', '01HF7YAT00ABCDEFGHJKMNPQS0'],
  ['01HF7YAT00ABCDEFGHZZZZZZZZ', '01HF7YAT00ABCDEFGJ00000000'],
  ['01HF7YAT00ZZZZZZZZZZZZZZZZ', null],
];

/** A time, and its least and greatest ID. */
export const BOUNDS = [
  [0, '00000000000000000000000000', '0000000000ZZZZZZZZZZZZZZZZ'],
  [150000, '0000004JFG0000000000000000', '0000004JFGZZZZZZZZZZZZZZZZ'],
  [1791763200000, '01M4PPHE000000000000000000', '01M4PPHE00ZZZZZZZZZZZZZZZZ'],
  [1791849600000, '01M4S8Y5000000000000000000', '01M4S8Y500ZZZZZZZZZZZZZZZZ'],
  [281474976710655, '7ZZZZZZZZZ0000000000000000', '7ZZZZZZZZZZZZZZZZZZZZZZZZZ'],
];

/** An ID, a version, the lossy UUID, and the other ID that this converts back to. */
export const LOSSY = [
  ['01ARZ3NDEKTSV4RRFFQ69G5FAV', 4, '01563e3a-b5d3-4676-8c61-efb99302bd5b', '01ARZ3NDEK8SV8RRFFQ69G5FAV'],
  ['01ARZ3NDEKTSV4RRFFQ69G5FAV', 7, '01563e3a-b5d3-7676-8c61-efb99302bd5b', '01ARZ3NDEKESV8RRFFQ69G5FAV'],
  ['01HF7YAT00ABCDEFGHJKMNPQRS', 7, '018bcfe5-6800-72d8-973e-1194e95b5f19', '01HF7YAT00EBC9EFGHJKMNPQRS'],
];

/** A pasted text, and part of its inspection. */
export const INSPECTED = [
  ['"01ARZ3NDEKTSV4RRFFQ69G5FAV",', { kind: 'ulid', time: 1469922850259, ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV' }],
  [
    'user_01hf7yat00abcdefghjkmnpqrs',
    { kind: 'ulid', time: 1700000000000, prefix: 'user', ulid: '01HF7YAT00ABCDEFGHJKMNPQRS' },
  ],
  ['01563E3A-B5D3-D676-4C61-EFB99302BD5B', { kind: 'bytes', time: 1469922850259, ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV' }],
  ['\\x01563e3ab5d3d6764c61efb99302bd5b', { kind: 'bytes', time: 1469922850259, ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV' }],
  ['AVY+OrXT1nZMYe+5kwK9Ww==', { kind: 'bytes', time: 1469922850259, ulid: '01ARZ3NDEKTSV4RRFFQ69G5FAV' }],
  ['C232AB00-9414-11EC-B3C8-9F6BDECED846', { kind: 'uuid', time: 1645557742000, version: 1 }],
  ['1EC9414C-232A-6B00-B3C8-9F6BDECED846', { kind: 'uuid', time: 1645557742000, version: 6 }],
  [
    '{017F22E2-79B0-7CC3-98C4-DC0C0C07398F}',
    { kind: 'uuid', time: 1645557742000, version: 7, ulid: '01FWHE4YDGFK1SHH6W1G60EECF' },
  ],
  ['919108f7-52d1-4320-9bac-f847db4148a8', { kind: 'uuid', time: null, version: 4 }],
  ['d41d8cd98f00b204e9800998ecf8427e', { kind: 'bytes', time: null }],
  ['018bcfe5-6800-1abc-9def-0123456789ab', { kind: 'bytes', time: 1700000000000 }],
  ['0ujtsYcgvSTl8PAuAdqWYSMnLOv', { kind: 'ksuid', time: 1507608047000 }],
  ['800000000000000000000000', { kind: 'objectid', time: 2147483648000 }],
];

/** A line of a log, and its IDs. */
export const SCANNED = [
  [
    'GET /orders/01ARZ3NDEKTSV4RRFFQ69G5FAV?next=01hf7yat00abcdefghjkmnpqrs 200',
    ['01ARZ3NDEKTSV4RRFFQ69G5FAV', '01hf7yat00abcdefghjkmnpqrs'],
  ],
  ['{"id":"user_01ARZ3NDEKTSV4RRFFQ69G5FAV"}', ['01ARZ3NDEKTSV4RRFFQ69G5FAV']],
  ['\u6ce8\u658701ARZ3NDEKTSV4RRFFQ69G5FAV\u3092\u4f5c\u6210', ['01ARZ3NDEKTSV4RRFFQ69G5FAV']],
  ['\u001b[32m01ARZ3NDEKTSV4RRFFQ69G5FAV\u001b[0m', ['01ARZ3NDEKTSV4RRFFQ69G5FAV']],
  ['url=%2Forders%2F01ARZ3NDEKTSV4RRFFQ69G5FAV', ['01ARZ3NDEKTSV4RRFFQ69G5FAV']],
  ['"msg":"ids:\\n01ARZ3NDEKTSV4RRFFQ69G5FAV"', ['01ARZ3NDEKTSV4RRFFQ69G5FAV']],
  ["WHERE ref LIKE '%01ARZ3NDEKTSV4RRFFQ69G5FAV%'", ['01ARZ3NDEKTSV4RRFFQ69G5FAV']],
  ['01ARZ3NDEKTSV4RRFFQ69G5FAV7', []],
  ['x01ARZ3NDEKTSV4RRFFQ69G5FAV', []],
  ['81ARZ3NDEKTSV4RRFFQ69G5FAV', []],
  ['account 61109010140000071219812874', []],
];

/** A list, and part of its report. */
export const AUDITED = [
  [
    ['01m4qne6m09ve2ar0wa7f498w9', '01M4QNE7K8BZ1GXK1FGDHXHAMT'],
    { count: 2, duplicates: 0, outOfOrder: 0, outOfOrderSameMs: 0, guessable: 0, mixedCase: true },
  ],
  [
    [
      '01HF7YAT00ABCDEFGHJKMNPQRS',
      '01HF7YAT00ABCDEFGHJKMNPQRT',
      '01HF7YAT00ABCDEFGHJKMNPQRM',
      '01ARZ3NDEKTSV4RRFFQ69G5FAV',
      '01HF7YAT00ABCDEFGHJKMNPQRS',
    ],
    {
      count: 5,
      first: 1469922850259,
      last: 1700000000000,
      duplicates: 1,
      outOfOrder: 2,
      outOfOrderSameMs: 1,
      guessable: 1,
      mixedCase: false,
    },
  ],
];
