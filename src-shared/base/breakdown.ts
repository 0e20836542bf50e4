/** One part of a total, with where it comes from. */
export interface Part {
  label: string;
  amount: number;
}

/** A number that can explain itself. */
export interface Breakdown {
  label: string;
  total: number;
  parts: Part[];
  /** It is a bonus, and is shown with its sign. */
  isSigned?: boolean;
  /** Set when the number rests on something that no rulebook gives. */
  assumed?: string;
}

export const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

export function addUp(label: string, parts: Part[]): Breakdown {
  return { label, total: sum(parts.map((part) => part.amount)), parts: parts.filter((part) => part.amount !== 0) };
}

/** "14 threshold + 1 + 3 distance" */
export function partsInWords({ parts }: Breakdown): string {
  return parts
    .map(({ label, amount }, index) => {
      const sign = amount < 0 ? '− ' : index > 0 ? '+ ' : '';
      return `${sign}${Math.abs(amount)} ${label}`.trim();
    })
    .join(' ');
}
