// Test environments that imitate a browser hide Node's global codecs.
export { TextDecoder, TextEncoder } from 'node:util';
