/** @import * as API from '../../../types/index.js' */

import { refusal } from '../../errors.js';

/**
 * The error for a text that is not a time. Advice is added later, as it depends on who typed the text.
 * @param {API.TimeFault} fault
 * @param {string} message
 */
export const invalid = (fault, message) => Object.assign(refusal('TIME_TEXT_INVALID', message), { fault });
