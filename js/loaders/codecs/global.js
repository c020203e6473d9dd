export const TextDecoder = /* @__PURE__ */ (() => globalThis.TextDecoder)();
export const TextEncoder = /* @__PURE__ */ (() => globalThis.TextEncoder)();
