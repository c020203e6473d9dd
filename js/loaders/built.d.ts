// What the build supplies.

/** Which engines this file has. */
declare const HAS_WASM: boolean;
declare const HAS_JS: boolean;

// The modules. Each has the type of its own exports.

declare module '#fresh' {
  const module: import('#engine').Module<import('#exports/fresh').InitOutput>;
  export default module;
}

declare module '#ordered' {
  const module: import('#engine').Module<import('#exports/ordered').InitOutput>;
  export default module;
}

declare module '#read' {
  const module: import('#engine').Module<import('#exports/read').InitOutput>;
  export default module;
}

declare module '#decode' {
  const module: import('#engine').Module<import('#exports/decode').InitOutput>;
  export default module;
}

declare module '#tools' {
  const module: import('#engine').Module<import('#exports/tools').InitOutput>;
  export default module;
}

declare module '#command' {
  const module: import('#engine').Module<import('#exports/command').InitOutput>;
  export default module;
}

/** In the command this is `#command`, and elsewhere `#tools`. So it has only the exports that those share. */
declare module '#common' {
  type Exports = import('#exports/tools').InitOutput | import('#exports/command').InitOutput;
  const module: import('#engine').Module<Exports>;
  export default module;
}
