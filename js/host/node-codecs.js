// Stand in for the globals in the Node builds, since test environments that imitate a browser hide those.
export { TextDecoder, TextEncoder } from 'node:util';
