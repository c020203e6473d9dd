// From the text of an ID to all its other forms.

/** @import * as API from '../../types/index.js' */

import { formsOf } from '../loaders/decode.js';
import { bitsOfId } from '../loaders/read.js';
import { trimmed } from './arguments.js';
import { bitsOf } from './read.js';

/** @type {typeof API.decode} */
export const decode = (id) => formsOf(bitsOfId(id) ?? bitsOf(trimmed(id)));
