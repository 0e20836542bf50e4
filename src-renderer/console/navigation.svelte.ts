// Which view and which dialog are open.
import type { Component, ComponentProps } from 'svelte';
import type { MenuItem } from '@ui/menu-item';
import OpenMenu from '@ui/OpenMenu.svelte';
import { workspace } from '../workspace/workspace';
import { session } from './session.svelte';

export type View = 'table' | 'prep' | 'chronicle' | 'notebook';

interface Closable {
  onclose: () => void;
}

class Navigation {
  dialog = $state.raw<{ component: Component<Closable>; props: object } | null>(null);

  readonly #file = $derived(session.snapshot?.fileName ?? '');

  get view(): View {
    return (workspace.views.value[this.#file] as View | undefined) ?? 'table';
  }

  set view(view: View) {
    if (view !== this.view) workspace.views.value = { ...workspace.views.value, [this.#file]: view };
  }

  get prepTab(): string {
    return workspace.prepTabs.value[this.#file] ?? 'party';
  }

  set prepTab(tab: string) {
    if (tab !== this.prepTab) workspace.prepTabs.value = { ...workspace.prepTabs.value, [this.#file]: tab };
  }

  open<Props extends Closable>(
    component: Component<Props>,
    props: Omit<ComponentProps<Component<Props>>, 'onclose'>,
  ): void {
    this.dialog = { component: component as Component<Closable>, props };
  }

  /** `at` is where the GM clicked. A menu that a key opens has no such place, and appears beside the turn order. */
  openMenu(label: string, groups: MenuItem[][], at = new DOMRect(innerWidth * 0.3, innerHeight * 0.15)): void {
    this.open(OpenMenu, { label, groups, at });
  }

  /** Does nothing if another is open by now, as when a menu's item opens a dialog and the menu then closes itself. */
  close(dialog: Navigation['dialog']): void {
    if (this.dialog === dialog) this.dialog = null;
  }
}

export const navigation = new Navigation();
