/** @import * as API from '../../types/tools.js' */

import { clock } from '../core/arguments.js';

const YEAR = 365 * 86_400_000;

/** @type {typeof API.plausibleDates} */
export const plausibleDates = () => ({ first: Date.UTC(2000), last: clock() + YEAR });
