/** Decodes an AIFF file, which blorbs may hold and most browsers do not know. Gives nothing for another format. */
export function decodeAIFF(file: ArrayBuffer): AudioBuffer | undefined {
  const name = (at: number) => String.fromCharCode(...new Uint8Array(file, at, 4));
  if (name(0) !== "FORM") {
    return undefined;
  }
  const whole = new DataView(file);
  const chunks = new Map<string, DataView>();
  for (let at = 12; at + 8 <= file.byteLength; at += 8 + ((whole.getUint32(at + 4) + 1) & ~1)) {
    chunks.set(name(at), new DataView(file, at + 8));
  }
  const [format, samples] = [chunks.get("COMM"), chunks.get("SSND")];
  if (!format || !samples) {
    return undefined;
  }
  const [numberOfChannels, length] = [format.getUint16(0), format.getUint32(2)];
  const width = Math.ceil(format.getUint16(6) / 8);
  // The rate is an 80-bit real number.
  const sampleRate = format.getUint32(10) * 2 ** (format.getUint16(8) - 16383 - 31);
  const sound = new AudioBuffer({ numberOfChannels, length, sampleRate });
  const first = 8 + samples.getUint32(0);
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const levels = sound.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) {
      const at = first + (frame * numberOfChannels + channel) * width;
      levels[frame] = width === 1 ? samples.getInt8(at) / 0x80 : samples.getInt16(at) / 0x8000;
    }
  }
  return sound;
}
