import { decodeAIFF } from "./aiff";
import type { Media } from "./media";
import type { Change, Send } from "./messages";

const fullVolume = 0x10000;

/** One Glk sound channel. */
class Channel {
  private readonly gain: GainNode;
  private request?: Change;
  private sound?: AudioBuffer;
  private source?: AudioBufferSourceNode;
  private paused = false;
  /** Seconds played before the present source began, and when it did. */
  private played = 0;
  private began = 0;
  private fading = 0;

  constructor(
    private readonly audio: AudioContext,
    output: AudioNode,
    private readonly send: Send,
  ) {
    this.gain = new GainNode(audio);
    this.gain.connect(output);
  }

  async play(request: Change, media: Media): Promise<void> {
    this.stop();
    this.request = request;
    // A replay may stop the sound in this same update, and then it need not be decoded.
    await Promise.resolve();
    try {
      const file = this.request === request ? media.sound(request.medium) : undefined;
      const sound = file && (decodeAIFF(file) ?? (await this.audio.decodeAudioData(file)));
      if (this.request === request) {
        this.sound = sound;
        this.run();
      }
    } catch (error) {
      // A story may be waiting for the end of a sound that this browser cannot decode.
      reportError(error);
      this.finish(request);
    }
  }

  private run(): void {
    const { sound, request } = this;
    if (!sound || !request || this.paused || this.source) {
      return;
    }
    const { repeats = 1 } = request;
    this.source = new AudioBufferSourceNode(this.audio, { buffer: sound, loop: true });
    this.source.connect(this.gain);
    this.source.onended = () => this.finish(request);
    this.began = this.audio.currentTime;
    const remaining = repeats < 0 ? undefined : Math.max(0, repeats * sound.duration - this.played);
    this.source.start(0, this.played % sound.duration, remaining);
  }

  private finish(request: Change): void {
    if (this.request === request) {
      this.stop();
      if (request.notice) {
        this.send({ kind: "sound", value: request.medium, detail: request.notice });
      }
    }
  }

  private silence(): void {
    if (this.source) {
      this.source.onended = null;
      this.source.stop();
      this.source = undefined;
      this.played += this.audio.currentTime - this.began;
    }
  }

  stop(): void {
    this.silence();
    this.request = this.sound = undefined;
    this.played = 0;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) {
      this.silence();
    }
    this.run();
  }

  setVolume({ volume = 0, duration = 0, notice }: Change): void {
    const [{ gain }, now] = [this.gain, this.audio.currentTime];
    const present = gain.value;
    gain.cancelScheduledValues(now).setValueAtTime(present, now);
    gain.linearRampToValueAtTime(volume / fullVolume, now + duration / 1000);
    clearTimeout(this.fading);
    if (notice) {
      this.fading = setTimeout(() => this.send({ kind: "volume", detail: notice }), duration);
    }
  }
}

/** A story's sound channels. */
export class Mixer {
  private readonly audio = new AudioContext();
  private readonly output = new GainNode(this.audio);
  private readonly channels = new Map<number, Channel>();

  constructor(
    private readonly media: Media,
    private readonly send: Send,
  ) {
    this.output.connect(this.audio.destination);
  }

  apply(change: Change): void {
    const channel = this.channels.get(change.target) ?? new Channel(this.audio, this.output, this.send);
    this.channels.set(change.target, channel);
    if (change.action === "play") {
      void channel.play(change, this.media);
    } else if (change.action === "stop") {
      channel.stop();
    } else if (change.action === "volume") {
      channel.setVolume(change);
    } else {
      channel.setPaused(change.action === "pause");
    }
  }

  /** Browsers allow sound only once the reader has done something. */
  wake(): void {
    void this.audio.resume();
  }

  setMuted(muted: boolean): void {
    this.output.gain.value = muted ? 0 : 1;
  }

  close(): void {
    void this.audio.close();
  }
}
