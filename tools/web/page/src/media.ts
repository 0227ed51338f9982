import type { Medium } from "./messages";

export interface Picture {
  address: string;
  description: string;
  decoded(): Promise<HTMLImageElement>;
}

/** Reports whether a story file is a blorb whose index has a picture other than the cover. */
export function isIllustrated(file: Uint8Array): boolean {
  const [firstEntry, entrySize, cover] = [24, 12, 1];
  const view = new DataView(file.buffer);
  const name = (at: number) => String.fromCharCode(...file.subarray(at, at + 4));
  const end = name(12) === "RIdx" ? Math.min(firstEntry + view.getUint32(20) * entrySize, file.length) : 0;
  for (let at = firstEntry; at + entrySize <= end; at += entrySize) {
    if (name(at) === "Pict" && view.getUint32(at + 4) !== cover) {
      return true;
    }
  }
  return false;
}

/** The pictures and sounds in a blorb. */
export class Media {
  list: Medium[] = [];
  private readonly pictures = new Map<number, Picture>();

  constructor(private readonly blorb: Uint8Array<ArrayBuffer>) {}

  private find(sound: boolean, number: number): Medium | undefined {
    return this.list.find((medium) => medium.sound === sound && medium.number === number);
  }

  picture(number = 0): Picture | undefined {
    const medium = this.pictures.has(number) ? undefined : this.find(false, number);
    if (medium) {
      const address = URL.createObjectURL(new Blob([this.blorb.subarray(medium.start, medium.end)]));
      const image = new Image();
      const decoded = async () => {
        if (!image.src) {
          image.src = address;
          await image.decode();
        }
        return image;
      };
      this.pictures.set(number, { address, description: medium.description, decoded });
    }
    return this.pictures.get(number);
  }

  sound(number = 0): ArrayBuffer {
    const medium = this.find(true, number);
    return this.blorb.slice(medium?.start ?? 0, medium?.end ?? 0).buffer;
  }

  close(): void {
    for (const { address } of this.pictures.values()) {
      URL.revokeObjectURL(address);
    }
  }
}
