// The two ways in which the page hears from the app.
import { PICTURE_TYPE, picturesIn, SILENCE_MS, type Delivery, type Message } from '@shared/features/views/view';
import { Connection, type Contact } from './connection.svelte';
import { FetchedPictures } from './fetched-pictures.svelte';
import type { PictureAddress } from './pictures';

export interface Feed {
  /** The latest that it has heard. */
  readonly message: Message;
  readonly contact: Contact;
  readonly addressOf: PictureAddress;
}

export type OnDelivery = (listener: (delivery: Delivery) => void, onBeat: () => void) => void;

export class WindowFeed implements Feed {
  message = $state.raw<Message>('waiting');
  contact = $state<Contact>('live');
  readonly #addresses = $state<Record<string, string>>({});
  #silence?: ReturnType<typeof setTimeout>;

  constructor(onDelivery: OnDelivery) {
    onDelivery(
      (delivery) => this.#take(delivery),
      () => this.#hear(),
    );
  }

  addressOf = (hash: string) => this.#addresses[hash];

  #take({ json, pictures }: Delivery): void {
    for (const [hash, bytes] of Object.entries(pictures))
      this.#addresses[hash] = URL.createObjectURL(new Blob([bytes], { type: PICTURE_TYPE }));
    this.message = JSON.parse(json) as Message;
    this.#hear();
  }

  #hear(): void {
    this.contact = 'live';
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => (this.contact = 'lost'), SILENCE_MS);
  }
}

export class PhoneFeed implements Feed {
  message = $state.raw<Message>('waiting');
  readonly #pictures = new FetchedPictures();
  readonly #connection = new Connection('events', (data) => {
    const message = (this.message = JSON.parse(data) as Message);
    this.#pictures.want(picturesIn(typeof message === 'string' ? null : message));
  });
  readonly addressOf = this.#pictures.addressOf;

  get contact(): Contact {
    return this.#connection.contact;
  }
}
