// For the tools' CommonJS file for browsers. Jest's jsdom environment and Metro load it, and may have no codecs.
export { TextDecoder, TextEncoder } from '@exodus/bytes/encoding-lite.js';
