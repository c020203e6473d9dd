import './build.js';

// Imported late, as it needs the build.
await import('../bench/main.js');
