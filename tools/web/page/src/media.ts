import type { Medium } from "./messages";

export interface Picture {
  address: string;
  description: string;
  decoded(): Promise<HTMLImageElement>;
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
