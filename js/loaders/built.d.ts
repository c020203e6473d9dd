// What the build supplies.

/** Which engines this file has. */
declare const HAS_WASM: boolean;
declare const HAS_JS: boolean;

// The modules. In the command, `#tools` is the command's module.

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

declare module '#tools' {
  type Exports = import('#exports/tools').InitOutput & import('#exports/command').InitOutput;
  const module: import('#engine').Module<Exports>;
  export default module;
}
