import type { Option } from '@shared/kernel/form';
import { defeatedAs } from '@shared/table/defeat';
import { session } from '../session.svelte';

/** Whoever the option stands for, if it marks them as defeated. */
export const fallenIn = ({ value, hint }: Option) =>
  hint === 'defeated' ? session.state.characters[value] : undefined;

/** A list of people, with the game's own word for those who are defeated. */
export const withFates = (options: readonly Option[]): Option[] =>
  options.map((option) => {
    const fallen = fallenIn(option);
    return fallen ? { ...option, hint: defeatedAs(session.system, fallen) } : option;
  });
