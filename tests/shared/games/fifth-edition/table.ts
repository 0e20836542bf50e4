import { fifthEdition } from '@shared/games/fifth-edition/system';
import { Typist } from '../../features/command-line/typist';

export class Fifth extends Typist {
  constructor(options = {}) {
    super(fifthEdition, options);
  }

  /** So that one of that name is added with nothing but what is typed. */
  without(creature) {
    return this.run('deleteEntry', { id: this.campaign.library.named('creature', creature).id });
  }

  by2014() {
    return this.run('changeSettings', { houseRules: { edition: '2014' } });
  }

  /** The dice that the open prompt would roll. */
  dice(values = {}) {
    return this.page(values).fields.flatMap(({ request }) => request?.dice ?? []);
  }
}

/** Three level 5 characters, and an ogre with 100 hit points, AC 12 and no bonus to anything. Mira has the turn. */
export const fight = () =>
  new Fifth()
    .without('Ogre')
    .play(
      'add Mira pc wizard 5 init 19',
      'add Bran pc fighter 5 init 15',
      'add Odile pc cleric 5 init 12',
      'add Ogre hp 100 ac 12 init 5',
      'start',
    );
