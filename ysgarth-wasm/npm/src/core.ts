// The entry without the wasm, for hosts that load or compile it themselves.

import { describe, wrongType } from './json.js';
import { opener, type OpenRulebook } from './rulebook.js';

export * from './shared.js';

/**
 * Returns the function `rulebook`, running on the `ysgarth.wasm` of this same package: its bytes,
 * or a module compiled from them.
 *
 * @example
 * const rulebook = withWasm(await WebAssembly.compileStreaming(fetch(url)));
 */
export function withWasm(wasm: WebAssembly.Module | BufferSource): OpenRulebook {
  let module: WebAssembly.Module;
  try {
    module = wasm instanceof WebAssembly.Module ? wasm : new WebAssembly.Module(wasm);
  } catch (error) {
    wrongType('wasm', '', 'the bytes or the module of ysgarth.wasm', `${describe(wasm)} (${String(error)})`);
  }
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'blows')) {
    wrongType('wasm', '', 'the bytes or the module of ysgarth.wasm', 'another module');
  }
  return opener(() => module);
}
