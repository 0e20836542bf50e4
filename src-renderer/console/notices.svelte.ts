import type { Result } from '@shared/base/refusal';
import type { Notice } from '@shared/contract/contract';
import { on } from './bridge';

export interface Toast extends Notice {
  offer?: { label: string; run: () => unknown };
  /** It repeats lines of the log. */
  isFromLog?: boolean;
}

const SECONDS_SHOWN = { info: 5, problem: 12 };

/** The one message on show. It never takes the focus. */
class Notices {
  current = $state.raw<Toast | null>(null);
  #timer?: ReturnType<typeof setTimeout>;
  /** The problems on show that came unasked. */
  #announced: Notice[] = [];

  show(toast: Toast): void {
    clearTimeout(this.#timer);
    this.current = toast;
    this.#announced = [];
    this.#timer = setTimeout(() => this.dismiss(), SECONDS_SHOWN[toast.tone] * 1000);
  }

  /** For news that comes unasked. Several pieces can come at once, in any order, so it joins such problems on show. */
  announce(notice: Notice): void {
    const all = [...this.#announced.filter(({ text }) => text !== notice.text), notice];
    const problems = all.filter(({ tone }) => tone === 'problem');
    this.show({ tone: problems.length > 0 ? 'problem' : 'info', text: all.map(({ text }) => text).join('\n') });
    this.#announced = problems;
  }

  tell(text: string): void {
    this.show({ tone: 'info', text });
  }

  dismiss(): void {
    this.current = null;
    this.#announced = [];
  }

  /** Gives the value, or shows why there is none. */
  async reporting<T>(pending: Promise<Result<T>>): Promise<T | undefined> {
    const result = await pending;
    if (result.ok) return result.value;
    this.show({ tone: 'problem', text: result.reason });
    return undefined;
  }
}

export const notices = new Notices();
on('notice', (notice) => notices.announce(notice));
