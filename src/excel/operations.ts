import { type ReadonlySignal, signal } from "@preact/signals";
import type { Message } from "../engine/message";
import { reasonFor } from "../engine/screen";

/** What a task is given while it runs. */
export interface Running {
  /** A task looks at this between batches, and cleans up in a `finally`. */
  readonly signal: AbortSignal;
  /** `done` is from 0 to 1. */
  readonly progress: (done: number, detail?: Message) => void;
}

export interface Description {
  /** While one of this name is waiting or running another is not started, so a double click is harmless. */
  readonly name?: string;
  /** With a title, the pane shows it on every tab, with its progress and a Cancel button. */
  readonly title?: Message;
  /** A tab that shows the work in its own way, and so does without the title. */
  readonly tab?: string;
  /** Nobody is waiting for it, so it holds up no button. */
  readonly background?: boolean;
}

export interface Operation extends Description {
  readonly cancel: () => void;
  readonly done?: number;
  readonly detail?: Message;
}

/**
 * An operation is several batches that must not interleave with another's: set-up, a score, grading, a lesson,
 * removal. They all wait their turn here. The queue belongs to no view, so a change of tab ends nothing.
 */
export class Operations {
  private readonly list = signal<readonly Operation[]>([]);
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly report: (problem: Message) => void) {}

  /** The one that is running, and then those that wait. */
  get pending(): ReadonlySignal<readonly Operation[]> {
    return this.list;
  }

  /** Gives undefined if the task was cancelled or threw. What it threw has been reported. */
  run<Result>(
    task: (running: Running) => Promise<Result>,
    description: Description = {},
  ): Promise<Result | undefined> {
    const { list } = this;
    if (description.name && list.peek().some(({ name }) => name === description.name)) {
      return Promise.resolve(undefined);
    }
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    const progress = (done: number, detail?: Message): void => {
      list.value = list.peek().map((each) => (each.cancel === cancel ? { ...each, done, detail } : each));
    };
    list.value = [...list.peek(), { ...description, cancel }];

    const turn = this.last.then(async () => {
      try {
        controller.signal.throwIfAborted();
        return await task({ signal: controller.signal, progress });
      } catch (error) {
        if (error !== controller.signal.reason) this.report(reasonFor(error));
        return undefined;
      } finally {
        list.value = list.peek().filter((each) => each.cancel !== cancel);
      }
    });
    this.last = turn;
    return turn;
  }

  /** Resolves once nothing is pending, counting what the pending ones add. */
  async finished(): Promise<void> {
    while (this.list.peek().length > 0) await this.last;
  }
}
