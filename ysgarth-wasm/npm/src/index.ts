// The default entry, which has the wasm inside it.

import base64 from './generated/wasm.js';
import { opener } from './rulebook.js';

export * from './shared.js';

function decode(text: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(text);
  const { Buffer } = globalThis as { Buffer?: { from(text: string, encoding: 'base64'): Uint8Array<ArrayBuffer> } };
  if (Buffer) return Buffer.from(text, 'base64');
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * Opens the bundled tables, with any homebrew on top. It needs no set-up, and there is nothing to
 * free.
 *
 * @example
 * rulebook().sheet(character).hp;
 * rulebook({ packs: [house] }).audit(character).findings;
 */
export const rulebook = opener(() => new WebAssembly.Module(decode(base64)));
