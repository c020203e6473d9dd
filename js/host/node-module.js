// Node decodes hex natively, which starts the command sooner.
import { Buffer } from 'node:buffer';
import hex from '#wasm-hex';

export const compile = () => new WebAssembly.Module(Buffer.from(hex, 'hex'));
