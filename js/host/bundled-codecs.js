// Stand in for the globals in the tools' CommonJS file for browsers, which Jest's jsdom environment loads.
export { TextDecoder, TextEncoder } from '@exodus/bytes/encoding-lite.js';
