// The command's rules for a list of IDs, so that the page reads a list as it does.

import { EMPTY_CELL, HEADER_CELL } from '../loaders/protocol.js';
import { call, encoder } from './call.js';

/** @param {string} text */
const classOf = (text) => call(encoder.encode(text), (exports) => exports.classifyCell())[0];

/** Whether a cell is empty, or is what a database writes for that. @param {string} text */
export const isEmptyCell = (text) => classOf(text) === EMPTY_CELL;

/** Whether a first line without an ID names the IDs below it. @param {string} text */
export const isHeader = (text) => classOf(text) === HEADER_CELL;
