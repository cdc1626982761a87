import type { Scene, Value } from "../scene";
import { type Changes, ExcelProblem } from "../screen";
import type { Shown } from "../shown";

/** What the frames are made from, and who hears how they fared. */
export interface FrameSource {
  scene(): Scene;
  /** Game time, to say which moment a frame shows. */
  time(): number;
  paint(changes: Changes): Promise<Value | undefined>;
  /** Excel shows the scene of `time`. Without `painted` it did so already. */
  confirmed(time: number, painted: boolean, answer?: Value): void;
  failed(error: unknown): void;
}

/** Keeps Excel up to date with at most one batch in flight. Whatever changes meanwhile joins the next. */
export class Frames {
  /** What Excel shows is unknown. Nothing is sent until `repaint`. */
  lost = true;

  private flight?: Promise<void>;
  private wanted = false;
  private options = { repaint: false, evenQuiet: false, park: false };

  constructor(
    private readonly shown: Shown,
    private readonly source: FrameSource,
  ) {}

  get painting(): boolean {
    return this.flight !== undefined || this.wanted || this.lost;
  }

  /** Notes that the scene may have changed. `evenQuiet` lets quiet patches have a batch to themselves. */
  want(options: Partial<Frames["options"]> = {}): void {
    this.wanted = true;
    Object.assign(this.options, options);
  }

  repaint(): void {
    this.lost = false;
    this.want({ repaint: true });
    this.send();
  }

  /** Sends what is wanted, unless a batch is in flight; then it goes when that one is answered. */
  send(): void {
    if (this.flight || this.lost || !this.wanted) return;
    const { repaint, evenQuiet, park } = this.options;
    this.options = { repaint: false, evenQuiet: false, park: false };
    this.wanted = false;

    const time = this.source.time();
    let scene: Scene;
    try {
      scene = this.source.scene();
    } catch (error) {
      this.lost = true;
      return this.source.failed(error);
    }
    const changes = { ...this.shown.difference(scene, repaint), question: scene.question, park };
    const worthIt = !changes.quiet || (evenQuiet && changes.sheets.length > 0) || changes.question || park;
    if (!worthIt) return this.source.confirmed(time, false);

    this.flight = this.source.paint(changes).then(
      (answer) => {
        this.flight = undefined;
        this.shown.confirm(changes);
        this.source.confirmed(time, true, answer);
        this.send();
      },
      (error: unknown) => {
        this.flight = undefined;
        this.lost = true;
        this.options.park ||= park;
        this.shown.doubt(changes, error instanceof ExcelProblem && error.kind === "silence");
        this.source.failed(error);
      },
    );
  }

  /** Resolves once no batch is in flight, whether the last one succeeded or not. */
  async settled(): Promise<void> {
    while (this.flight) await this.flight;
  }
}

/** The same frames without a clock. Each call shows one scene, and gives the answer to its question. */
export function framesOnDemand(
  shown: Shown,
  paint: FrameSource["paint"],
): (scene: Scene) => Promise<Value | undefined> {
  let turn: { scene: Scene; resolve(answer?: Value): void; reject(error: unknown): void };
  const frames = new Frames(shown, {
    paint,
    scene: () => turn.scene,
    time: () => 0,
    confirmed: (_time, _painted, answer) => turn.resolve(answer),
    failed: (error) => turn.reject(error),
  });
  return (scene) =>
    new Promise((resolve, reject) => {
      turn = { scene, resolve, reject };
      frames.lost = false;
      frames.want({ evenQuiet: true });
      frames.send();
    });
}
