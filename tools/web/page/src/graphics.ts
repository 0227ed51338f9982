import { make } from "./dom";
import type { Change, StoryWindow } from "./messages";
import { type Context, Pane } from "./pane";

/** The colour that Glk gives a new graphics window. */
const white = "#ffffff";

/** A window that the story paints. */
export class GraphicsPane extends Pane {
  private readonly canvas = make("canvas", { role: "img", ariaLabel: "Picture", width: 0, height: 0 });
  private readonly scale = devicePixelRatio;
  /** Pictures take time to decode, and all painting must keep its order. */
  private painting = Promise.resolve();

  constructor(window: StoryWindow, context: Context) {
    super(window, context);
    this.element.append(this.canvas, this.field.element);
  }

  private paint(job: (brush: CanvasRenderingContext2D) => void | Promise<void>): void {
    const brush = this.canvas.getContext("2d");
    if (brush) {
      // A picture that cannot be decoded leaves a gap, and the rest is still drawn.
      this.painting = this.painting.then(() => job(brush)).catch(reportError);
    }
  }

  override place(window: StoryWindow): void {
    super.place(window);
    const { canvas, scale } = this;
    const [width, height] = [Math.ceil(window.box.width * scale), Math.ceil(window.box.height * scale)];
    canvas.classList.toggle("clickable", window.mouse === true);
    this.paint(async (brush) => {
      if (canvas.width === width && canvas.height === height) {
        return;
      }
      const before = canvas.width > 0 && canvas.height > 0 ? await createImageBitmap(canvas) : undefined;
      Object.assign(canvas, { width, height });
      canvas.style.width = `${width / scale}px`;
      brush.fillStyle = window.look.paper ?? white;
      brush.fillRect(0, 0, width, height);
      if (before) {
        brush.drawImage(before, 0, 0);
      }
      brush.imageSmoothingQuality = "high";
      brush.scale(scale, scale);
    });
  }

  override apply(change: Change): void {
    const { x, y, width, height } = change.box ?? { ...this.window.box, x: 0, y: 0 };
    const picture = this.context.media.picture(change.medium);
    if (change.action === "picture" && picture) {
      this.canvas.ariaLabel = picture.description || this.canvas.ariaLabel;
      this.paint(async (brush) => brush.drawImage(await picture.decoded(), x, y, width, height));
    } else if (change.action === "fill" || change.action === "clear") {
      this.paint((brush) => {
        brush.fillStyle = change.paper ?? white;
        brush.fillRect(x, y, width, height);
      });
    }
  }

  protected override click(event: MouseEvent): void {
    this.sendMouse(event, this.canvas, 1, 1);
  }
}
