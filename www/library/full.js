// What the generator and the reader can do with the tools. `lite.js` has the same names, for ULIDs alone.

import plot from '../scanner/plot.css';
import tables from '../tables.css';

export { inspect, withSeparator } from 'ulid-wasm/tools';
export { describeDate, makeLines, otherKinds, parseOptionalTime } from '../generator/any-kind.js';
export { checkReading, labelOfKind, labelOfReading, readableKinds, readings } from '../kinds.js';
export { storagesFor } from '../range/example.js';
export { readText } from '../reader/entries.js';
export { list } from '../reader/list.js';

/** Whether there are other kinds, typed times and lists. @type {boolean} */
export const isFull = true;
export const styles = tables + plot;
export const INVITATION = 'Paste an ID, a list or a ticket';
