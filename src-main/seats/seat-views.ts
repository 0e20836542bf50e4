// Putting a seat's view together. One of these serves all the seats until the game changes.
import { entryOf } from '@shared/base/maps';
import type { Prompt } from '@shared/engine/waiting';
import { offersTo } from '@shared/features/seats/actions';
import { contextOf } from '@shared/features/seats/context';
import { actorOf } from '@shared/features/seats/known';
import { asSeatRoll, latestRoll } from '@shared/features/seats/latest-roll';
import { askedBy, promptsIn, rollsBy } from '@shared/features/seats/pages';
import { effectsOf, sheetOf } from '@shared/features/seats/sheet';
import type { SeatCharacter, SeatGame, SeatPrompt, SeatRoll, SeatView } from '@shared/features/seats/view';
import type { PlayerView } from '@shared/features/views/view';
import type { Character } from '@shared/model/character';
import type { LoggedEntry } from '@shared/model/entry';
import { bodyOf, stillHere } from '@shared/model/people';
import { withoutSecretModifiers } from '@shared/model/public-roll';
import { enteredIn, hasSent, pageWith, seatsLateFor, unanswered } from './gathering';
import type { Seat } from './records';
import type { Seating } from './seating';

const RECENT_LINES = 40;

const NO_SEAT: SeatView = {
  ...{ standing: 'ended', name: '', trust: 'usual', pause: null, prompts: [], isAhead: false, awaited: [] },
  ...{ requests: [], news: null, messages: [], received: 0 },
};

export class SeatViews {
  private readonly sheets = new Map<Character, SeatCharacter>();
  private shared?: PlayerView;
  private recent?: LoggedEntry[];

  constructor(private readonly seating: Seating) {}

  /** It may give a prompt its key, which then has to be saved. */
  of(seat: Seat | undefined): SeatView {
    if (!seat) return NO_SEAT;
    const { seating } = this;
    const { pause, free, records } = seating;
    const isPlaying = seat.isAdmitted && !pause;
    const prompts = isPlaying ? this.promptsFor(seat) : [];
    const waitedAt = isPlaying ? this.waitedAt(seat, prompts) : [];
    const namesOf = (ids: string[]) => free.flatMap(({ id, name }) => (ids.includes(id) && !pause ? name : []));
    return {
      standing: seat.isAdmitted ? 'seated' : 'asking',
      name: seat.name,
      trust: seat.trust,
      pause,
      prompts,
      isAhead: waitedAt.length > 0,
      awaited: this.awaitedIn(waitedAt, seat),
      requests: seating.requestsOf(seat).map(({ key, text, detail, deed }) => ({
        key,
        text,
        detail,
        characters: deed.kind === 'sit' ? namesOf(deed.characters) : [],
      })),
      news: seat.news,
      messages: records.messagesOf(seat),
      received: seat.received,
      ...(!pause && { free: free.map(({ name }) => name) }),
      ...(isPlaying && this.gameFor(seat)),
    };
  }

  private gameFor(seat: Seat): Omit<SeatGame, 'free'> {
    const { seating } = this;
    const { campaign } = seating;
    const [known, characters] = [seating.knownTo(seat), seating.charactersOf(seat)];
    const { order } = (this.shared ??= campaign.playerView());
    const active = known.state.world.encounter?.active ?? [];
    const isCalled = (name: string) => (one: { name: string; side: string }) => one.name === name && one.side !== 'foe';
    const slotOf = ({ name }: Character) => order.find(({ members }) => members.some(isCalled(name)));
    const turnOf = (one: Character) => {
      if (active.includes(one.id)) return seat.ended.includes(one.id) ? 'ended' : 'now';
      return slotOf(one)?.turn === 'next' ? 'next' : undefined;
    };
    const timersOf = (one: Character) => slotOf(one)?.members.find(isCalled(one.name))?.effects;
    return {
      hue: campaign.system.hue,
      moment: seating.moment,
      away: characters.flatMap(({ id, name }) => (bodyOf(known.state, id).away ? name : [])),
      turns: Object.fromEntries(characters.map((one) => [one.name, turnOf(one)])),
      characters: characters.map((one) =>
        entryOf(this.sheets, one, () => sheetOf(known, one, offersTo(known, one, campaign.library))),
      ),
      effects: Object.fromEntries(characters.map((one) => [one.name, effectsOf(known, one, timersOf(one))])),
      roll: this.rollAhead(seat) ?? latestRoll(campaign.state, seating.own(seat), this.recentLines()),
    };
  }

  private promptsFor(seat: Seat): SeatPrompt[] {
    const { seating } = this;
    const known = seating.knownTo(seat);
    return [...promptsIn(seating.campaign).values()].flatMap((prompt) => {
      const answering = { entered: enteredIn(seating, prompt.id), shelf: seating.campaign.library };
      const own = unanswered(seating, seat, prompt.id);
      const asked = !hasSent(seating, seat, prompt.id) && askedBy(prompt, known, own, answering);
      if (!asked) return [];
      const context = contextOf(known.state, prompt.procedure, seating.own(seat), this.recentLines());
      return { ...asked.page, context, key: (seat.prompts[prompt.id] ??= seating.surroundings.newKey()) };
    });
  }

  /** Those that it has answered, and those at which its own action waits for someone else. */
  private waitedAt(seat: Seat, asked: readonly SeatPrompt[]): Prompt[] {
    const { campaign, records } = this.seating;
    const { procedures } = this.seating.knownTo(seat).state.world;
    const isOwn = (id: unknown) => seat.characters.some((one) => one === id);
    return [...promptsIn(campaign).values()].filter(({ id, procedure }) => {
      const actor = actorOf(procedures[procedure]);
      const isUnderWay = asked.length === 0 && !hasSent(this.seating, seat, id) && isOwn(actor);
      return isUnderWay || Object.keys(records.kept.gatherings[id]?.from ?? {}).some(isOwn);
    });
  }

  /** Other seats go by their characters, as far as this one knows of them. */
  private awaitedIn(prompts: Prompt[], seat: Seat): string[] {
    const { seating } = this;
    const ids = prompts.flatMap((prompt) =>
      seatsLateFor(seating, prompt).flatMap((other) =>
        unanswered(seating, other, prompt.id).filter((id) => askedBy(prompt, seating.knownTo(other), [id])),
      ),
    );
    return stillHere(seating.knownTo(seat).state, [...new Set(ids)]).map(({ name }) => name);
  }

  /** Dice that are thrown, and not in the log until their prompt is answered. */
  private rollAhead(seat: Seat): SeatRoll | undefined {
    const { campaign, records } = this.seating;
    const rolls = Object.entries(records.kept.gatherings).flatMap(([id, { values, thrown, from }]) => {
      const prompt = seat.characters.some((one) => one in from) && promptsIn(campaign).get(id);
      return (prompt ? rollsBy(pageWith(prompt, values), seat.characters) : []).flatMap(({ key, request }) => {
        const [label, roll] = [request.label.players, thrown[key]];
        if (label === null || !roll) return [];
        // Real dice were typed for the roll that the seat expected, and stay as they are until the answer.
        const isAsAsked = roll.expression === request.dice.trim();
        const known = request.asKnown?.();
        if (known && !roll.typed) return asSeatRoll(label, withoutSecretModifiers(roll, known));
        const words = known ? known.inWords : isAsAsked ? request.inWords : undefined;
        return asSeatRoll(label, { ...roll, expression: words ?? roll.expression });
      });
    });
    return rolls.at(-1);
  }

  private recentLines(): LoggedEntry[] {
    const { log } = this.seating.campaign;
    return (this.recent ??= log.written([['is_public'], log.stands()], RECENT_LINES));
  }
}
