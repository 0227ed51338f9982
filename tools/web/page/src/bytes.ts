import type { Base64 } from "./messages";

export function fromBase64(text: Base64): Uint8Array<ArrayBuffer> {
  // This is ten times as fast, but browsers have had it only since 2025.
  if (typeof Uint8Array.fromBase64 === "function") {
    return Uint8Array.fromBase64(text);
  }
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return bytes;
}

export function toBase64(bytes: Uint8Array): Base64 {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
