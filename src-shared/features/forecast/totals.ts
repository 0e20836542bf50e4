// Adding up the fights.
import type { Id } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import { characterOf, isInGame } from '../../model/people';
import { findPool, healthOf, poolsBesideHealth, type Pool } from '../../table/pools';
import { Battlefield, healthShareOf } from './field';
import { estimateOf, type CharacterFigures, type Figures } from './figures';
import type { Outing } from './outing';
import type { Plan } from './request';
import { verdictOn } from './verdict';

class Counts<Key> extends Map<Key, number> {
  add(key: Key, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }
}

interface Member {
  id: Id;
  name: string;
  maxHealth: number | null;
  /** As they were at the start. */
  pools: Pool[];
  sums: Counts<'drops' | 'dies' | 'health'>;
  /** How far each pool ended from its start, by key. */
  moved: Counts<string>;
}

export class Totals {
  fights = 0;
  private readonly sums = new Counts<Outing['ending'] | 'anyDrops' | 'anyDies' | 'health' | 'rounds'>();
  private readonly rounds = new Counts<number>();
  private readonly gotThrough = new Counts<number>();
  private readonly mishaps = new Counts<string>();
  private readonly damage = { party: new Counts<string>(), foes: new Counts<string>() };
  private readonly members: Member[];
  private readonly healthAtStart: number;

  constructor(
    private readonly start: Game,
    private readonly plan: Plan,
  ) {
    const party = new Battlefield(start).party.filter(({ isDefeated }) => !isDefeated);
    this.healthAtStart = healthShareOf(party);
    this.members = party.map(({ id }) => {
      const character = characterOf(start.state, id);
      const [maxHealth, pools] = [healthOf(start, character).max, poolsBesideHealth(start, id)];
      return { id, name: character.name, maxHealth, pools, sums: new Counts(), moved: new Counts() };
    });
  }

  add(outing: Outing): void {
    const { sums, members } = this;
    const { ending, rounds, dropped, field } = outing;
    this.fights++;
    sums.add(ending);
    sums.add('rounds', rounds);
    this.rounds.add(rounds);
    for (let at = 0; at < outing.won; at++) this.gotThrough.add(at);
    for (const mishap of outing.mishaps) this.mishaps.add(mishap);
    for (const side of ['party', 'foes'] as const)
      for (const [name, amount] of outing.damage[side]) this.damage[side].add(name, amount);

    const fighters = members.flatMap(({ id }) => field.get(id) ?? []);
    sums.add('health', healthShareOf(fighters));
    if (members.some(({ id }) => dropped.has(id))) sums.add('anyDrops');
    if (fighters.some(({ isDefeated }) => isDefeated)) sums.add('anyDies');
    for (const member of members) this.addFor(member, outing);
  }

  private addFor({ id, pools, sums, moved }: Member, { dropped, field, sandbox }: Outing): void {
    const fighter = field.get(id);
    if (dropped.has(id)) sums.add('drops');
    if (fighter?.isDefeated) sums.add('dies');
    if (fighter && !fighter.isDown) sums.add('health', fighter.health);
    if (!isInGame(sandbox.state, id)) return;
    const stored = ({ state: { world } }: Game, key: string) => world.bodies[id]?.spent[key] ?? world.counters[key];
    for (const { key, value } of pools) {
      if (stored(sandbox, key) === stored(this.start, key)) continue;
      const now = findPool(sandbox, id, key)?.value ?? value;
      if (now !== value) moved.add(key, now - value);
    }
  }

  get figures(): Omit<Figures, 'leftOut' | 'unplayed' | 'assumed'> {
    const { sums, fights, plan } = this;
    const estimate = (key: Parameters<typeof sums.of>[0]) => estimateOf(sums.of(key), fights);
    const chances = {
      wins: estimate('won'),
      allDrop: estimate('lost'),
      flees: estimate('fled'),
      stalemate: estimate('stalemate'),
      anyDrops: estimate('anyDrops'),
      anyDies: estimate('anyDies'),
      healthLeft: sums.of('health') / fights,
    };
    const longest = Math.max(...this.rounds.keys());
    const damageBy = (side: 'party' | 'foes') =>
      [...this.damage[side]].map(([name, all]) => ({ name, isFoe: side === 'foes', mean: all / fights }));
    return {
      fights,
      planned: plan.fights,
      verdict: verdictOn({ ...chances, healthAtStart: this.healthAtStart }),
      ...chances,
      rounds: {
        mean: sums.of('rounds') / fights,
        spread: Array.from({ length: longest + 1 }, (_, rounds) => this.rounds.of(rounds) / fights),
      },
      characters: this.members.map((member) => this.figuresOf(member)),
      damage: [...damageBy('party'), ...damageBy('foes')].sort((a, b) => b.mean - a.mean),
      mishaps: [...this.mishaps]
        .map(([name, times]) => ({ name, chance: times / fights }))
        .sort((a, b) => b.chance - a.chance),
      encounters: plan.encounters.map(({ name }, at) => ({ name, wins: this.gotThrough.of(at) / fights })),
    };
  }

  private figuresOf({ id, name, maxHealth, pools, sums, moved }: Member): CharacterFigures {
    const { fights } = this;
    const { health } = this.start.system.terms;
    return {
      id,
      name,
      drops: sums.of('drops') / fights,
      dies: sums.of('dies') / fights,
      health: maxHealth === null ? null : { name: health, left: sums.of('health') / fights, max: maxHealth },
      pools: pools
        .filter(({ key }) => moved.has(key))
        .map(({ key, name, value, max }) => ({ name, left: value + moved.of(key) / fights, max })),
    };
  }
}
