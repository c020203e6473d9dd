// Stand in for the globals in the Node builds, since Jest's jsdom environment hides those.
export { TextDecoder, TextEncoder } from 'node:util';
