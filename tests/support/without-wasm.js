// Imported before the tests, to run them on the JavaScript engine.
delete globalThis.WebAssembly;
