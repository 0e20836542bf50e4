export interface Handful<Die> {
  /** Given only where the roll has dice that mean different things. */
  name: string | undefined;
  /** Which of the roll's labels it has, in the order that they come. */
  tint: number;
  dice: Die[];
}

/** Neighbours with one label go together, so the dice stay in the order in which they are typed. */
export function handfulsOf<Die extends { label?: string }>(dice: readonly Die[]): Handful<Die>[] {
  const labels = [...new Set(dice.map(({ label }) => label))];
  const named = labels.filter(Boolean);
  const handfuls: Handful<Die>[] = [];
  for (const [at, die] of dice.entries()) {
    if (at > 0 && dice[at - 1]?.label === die.label) handfuls.at(-1)?.dice.push(die);
    else
      handfuls.push({ name: labels.length > 1 ? die.label : undefined, tint: named.indexOf(die.label), dice: [die] });
  }
  return handfuls;
}

const TINTS = ['magic', 'warn', 'good', 'bad'];

export const colourOf = (tint: number): string => `var(--${TINTS[Math.max(0, tint) % TINTS.length]})`;
