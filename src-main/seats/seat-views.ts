// Putting a seat's view together. One of these serves all the seats until the game changes.
import { entryOf } from '@shared/base/maps';
import { offersTo } from '@shared/features/seats/actions';
import { asSeatRoll, latestRoll } from '@shared/features/seats/latest-roll';
import { askedBy, promptsIn, rollsBy } from '@shared/features/seats/pages';
import { effectsOf, sheetOf } from '@shared/features/seats/sheet';
import type { SeatCharacter, SeatGame, SeatPrompt, SeatRoll, SeatView } from '@shared/features/seats/view';
import type { PlayerView } from '@shared/features/views/view';
import type { Character } from '@shared/model/character';
import type { LoggedEntry } from '@shared/model/entry';
import { pageWith, unanswered } from './gathering';
import type { Seat } from './records';
import type { Seating } from './seating';

const RECENT_LINES = 40;

const NO_SEAT: SeatView = {
  ...{ standing: 'ended', name: '', trust: 'usual', pause: null, prompts: [], isAhead: false },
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
    const hasAnswered = ({ from }: { from: object }) => seat.characters.some((id) => id in from);
    const namesOf = (ids: string[]) => free.flatMap(({ id, name }) => (ids.includes(id) && !pause ? name : []));
    return {
      standing: seat.isAdmitted ? 'seated' : 'asking',
      name: seat.name,
      trust: seat.trust,
      pause,
      prompts: isPlaying ? this.promptsFor(seat) : [],
      isAhead: isPlaying && Object.values(records.kept.gatherings).some(hasAnswered),
      requests: seating.requestsOf(seat).map(({ key, text, deed }) => ({
        key,
        text,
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
    const sent = seating.requestsOf(seat).flatMap(({ deed }) => (deed.kind === 'answer' ? deed.prompt : []));
    return [...promptsIn(seating.campaign).values()].flatMap((prompt) => {
      const asked =
        !sent.includes(prompt.id) && askedBy(prompt, seating.knownTo(seat), unanswered(seating, seat, prompt.id));
      return asked ? { ...asked.page, key: (seat.prompts[prompt.id] ??= seating.surroundings.newKey()) } : [];
    });
  }

  /** Dice that are thrown, and not in the log until their prompt is answered. */
  private rollAhead(seat: Seat): SeatRoll | undefined {
    const { campaign, records } = this.seating;
    const rolls = Object.entries(records.kept.gatherings).flatMap(([id, { values, thrown, from }]) => {
      const prompt = seat.characters.some((one) => one in from) && promptsIn(campaign).get(id);
      return (prompt ? rollsBy(pageWith(prompt, values), seat.characters) : []).flatMap(({ key, request }) => {
        const [label, roll] = [request.label.players, thrown[key]];
        return label !== null && roll
          ? asSeatRoll(label, { ...roll, expression: request.inWords ?? roll.expression })
          : [];
      });
    });
    return rolls.at(-1);
  }

  private recentLines(): LoggedEntry[] {
    const { log } = this.seating.campaign;
    return (this.recent ??= log.written([['is_public'], log.stands()], RECENT_LINES));
  }
}
