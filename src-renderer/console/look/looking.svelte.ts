import type { TopicName } from '@shared/mechanics/describing/topics';
import { navigation } from '../navigation.svelte';
import { session } from '../session.svelte';

const fightNow = () => session.state.world.encounter?.id ?? null;

/** What is being read beside the fight. */
class Looking {
  /** The fight during which it was opened, or null between fights. It gives way to a new fight's stat blocks. */
  #openDuring = $state<string | null>();
  /** With none, all that can be read is listed. */
  topic = $state.raw<TopicName | null>(null);

  get isOpen(): boolean {
    return this.#openDuring !== undefined && [null, this.#openDuring].includes(fightNow());
  }

  set isOpen(isOpen: boolean) {
    this.#openDuring = isOpen ? fightNow() : undefined;
  }

  at(topic: TopicName | null): void {
    this.topic = topic;
    this.isOpen = true;
    navigation.view = 'table';
  }
}

export const looking = new Looking();
