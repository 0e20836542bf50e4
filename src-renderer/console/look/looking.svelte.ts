import type { TopicName } from '@shared/mechanics/describing/topics';
import { navigation } from '../navigation.svelte';

/** What is being read beside the fight. */
class Looking {
  isOpen = $state(false);
  /** With none, all that can be read is listed. */
  topic = $state.raw<TopicName | null>(null);

  at(topic: TopicName | null): void {
    this.topic = topic;
    this.isOpen = true;
    navigation.view = 'table';
  }
}

export const looking = new Looking();
