// Which result some identical dice give: the table's, the spell's own, or by house rule both.
import type { JsonObject } from '../../base/schemas';
import type { NamedStep, Scene } from '../../kernel/scene';
import { ruleNamed } from '../../mechanics/rulebook';
import { announceRow, rowsOf, settleRow, type ListedRow } from '../../mechanics/steps/tables';
import { likelyTarget } from '../../mechanics/targets';
import type { Steps } from '../../model/steps';
import { houseRulesOf } from './house-rules';
import type { OwnMatch, SpellDiceSpell } from './spells';

export const identicalDice = ({ system }: Scene) => ruleNamed(system, 'tables', 'Identical dice');

export function announce(scene: Scene, row: ListedRow): void {
  const table = identicalDice(scene);
  announceRow(scene, table, rowsOf(table).includes(row) ? { ...row, name: `${row.key}: ${row.name}` } : row);
}

function stepsOfOwn({ lands }: OwnMatch, place: number): Steps {
  const own = `pick(${place}, spell.ownMatches)`;
  if (lands === 'targets') return [{ let: 'instead', be: own }];
  const land = { step: 'spell-dice/land', with: { outcome: 'own.outcome' }, data: { onScene: lands === 'scene' } };
  const nearby: Steps = [
    { choose: 'inRange', label: 'In range', people: 'everyone', default: 'actor, targets' },
    { among: 'inRange', where: true, do: [land] },
  ];
  return [{ let: 'own', be: own }, ...(lands === 'scene' ? [land] : nearby)];
}

/** With a `face` and its `count`. `only` leaves out the spell's own result, or the `table`'s. */
export const match: NamedStep = (scene, input) => {
  const { face, count, title, only } = input as { face: number; count: number; title?: string; only?: 'own' | 'table' };
  const name = `${['Two', 'Three', 'Four'][Math.min(count, 4) - 2]} ${face}s`;
  const spell = scene.recall('spell') as SpellDiceSpell | false;
  const owns = spell && only !== 'table' ? spell.ownMatches : [];
  const at = owns.findIndex((one) => one.face === face && one.count === count);
  const own = owns[at];
  if (own && !only && houseRulesOf(scene).ownMatches === 'add')
    return [{ steps: ['own', 'table'].map((one) => ({ step: 'spell-dice/match', data: { ...input, only: one } })) }];

  const table = identicalDice(scene);
  const ownName = spell ? `${name}: ${spell.name}` : '';
  const proposed: ListedRow | undefined = own
    ? { key: ownName, name: ownName, range: null, text: own.text, do: stepsOfOwn(own, at + 1) }
    : rowsOf(table).find(({ key }) => key === name);
  const row = proposed && settleRow(scene, table, proposed, title ?? `${name} for {actor}`);
  if (!row) return undefined;

  // What is logged before a rewind is unmade by it, so a rewind tells of itself.
  if (!row.do?.some((step) => 'step' in step && step.step === 'spell-dice/rewind')) announce(scene, row);
  const locals: JsonObject = { row: row.key };
  const likely = spell ? undefined : likelyTarget(scene.state, scene.actor, 'foe');
  return row.do && [{ steps: row.do, locals: likely ? { ...locals, targets: [likely] } : locals }];
};
