import type { Roll } from '../../dice/roll';

/** The expression without the labels that its dice already carry. */
export function bareExpression({ expression, dice }: Roll): string {
  const labels = new Set(dice.map(({ label }) => label));
  return expression.replace(/\s*\[([^\]]*)\]/g, (whole, label: string) => (labels.has(label.trim()) ? '' : whole));
}
