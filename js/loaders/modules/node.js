// Node decodes hex natively.

import { Buffer } from 'node:buffer';

/** @param {string} hex */
export const compile = (hex) => new WebAssembly.Module(Buffer.from(hex, 'hex'));
