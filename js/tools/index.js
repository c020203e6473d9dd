export * from '../index.js';
export * from './audit.js';
export * from './describe-audit.js';
export * from './encoding.js';
export * from './kinds.js';
export * from './parse-time.js';
export * from './scan.js';
export * from './sql.js';
