<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Hand from '@lucide/svelte/icons/hand';
  import Star from '@lucide/svelte/icons/star';
  import { attempt } from '@shared/base/refusal';
  import { diceInHand } from '@shared/dice/expression';
  import { diceInWords } from '@shared/dice/in-words';
  import { parseDice } from '@shared/dice/notation';
  import { isRandomTable } from '@shared/library/page';
  import { stillHere } from '@shared/model/people';
  import { asDice } from '@shared/table/traits';
  import Dice from '@ui/Dice.svelte';
  import Die from '@ui/Die.svelte';
  import Menu from '@ui/Menu.svelte';
  import Popover from '@ui/Popover.svelte';
  import { remember } from '../../workspace/kept.svelte';
  import { workspace } from '../../workspace/workspace';
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import OneField from '../forms/OneField.svelte';
  import { navigation } from '../navigation.svelte';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import TrayOdds from './TrayOdds.svelte';

  const SIZES = [4, 6, 8, 10, 12, 20, 100];

  let input = $state<HTMLInputElement>();
  let dice = $state('');
  let secret = $state(false);
  let problem = $state('');

  const reading = $derived(dice.trim() ? attempt(() => read(dice)) : null);
  const hand = $derived(reading?.ok ? diceInHand(parseDice(reading.value.dice).term) : []);
  const tables = $derived(Object.keys(session.system.rules.tables ?? {}));
  const pages = $derived(session.library.filter(isRandomTable));
  const saved = $derived.by(() => {
    const rank = (name: string) => workspace.savedRollOrder.value.indexOf(name) >>> 0;
    return Object.entries(session.live.state.savedRolls).sort(([, a], [, b]) => rank(a.name) - rank(b.name));
  });

  function read(text: string) {
    const { dice, roller } = asDice(session, stillHere(session.state, [selection.actor])[0], text);
    return { dice, by: roller?.id, inWords: diceInWords(dice) + (roller ? `, for ${roller.name}` : '') };
  }

  /** A roll that names traits is made by whoever acts. Main says why, if it cannot be read. */
  function rolling(dice: string, label = '') {
    const found = attempt(() => read(dice));
    return { type: 'roll' as const, dice, label, secret, by: found.ok ? found.value.by : undefined };
  }

  /** Another click on the same die makes it two. */
  function addDie(sides: number) {
    const same = new RegExp(`(^|\\+)(\\d*)d${sides}$`);
    const more = dice.replace(same, (_all, plus: string, count: string) => `${plus}${Number(count || 1) + 1}d${sides}`);
    setDice(same.test(dice) ? more : `${dice}${dice.trim() ? '+' : ''}d${sides}`);
    input?.focus();
  }

  function setDice(text: string) {
    [dice, problem] = [text, ''];
  }

  async function roll(event: SubmitEvent) {
    event.preventDefault();
    const rolled = dice.trim() || (workspace.rollHistory.value[0] ?? 'd20');
    const result = await session.run(rolling(rolled));
    if (!result.ok) return void (problem = result.reason);
    remember(workspace.rollHistory, rolled);
    setDice('');
  }

  function rollSaved(name: string, dice: string) {
    remember(workspace.savedRollOrder, name);
    void session.act(rolling(dice, name));
  }

  function offerTables({ currentTarget }: { currentTarget: Element }) {
    const by = selection.actor ?? undefined;
    const items = tables.map((table) => ({ label: table, run: () => session.act({ type: 'rollOnTable', table, by }) }));
    const own = pages.map(({ name }) => ({ label: name, run: () => session.act({ type: 'rollOnPage', table: name }) }));
    navigation.openMenu(
      'Roll on a table',
      [items, own].filter(({ length }) => length > 0),
      currentTarget.getBoundingClientRect(),
    );
  }

  const menu = () => [
    workspace.rollHistory.value.length > 0
      ? workspace.rollHistory.value.slice(0, 8).map((past) => ({
          label: `Roll ${past} again`,
          run: () => session.act(rolling(past)),
        }))
      : [{ label: 'Your rolls will be listed here', disabled: true, run: () => undefined }],
    saved.map(([id, { name }]) => ({
      label: `Delete the saved roll ${name}`,
      run: () => session.act({ type: 'deleteRoll', id }),
    })),
  ];
</script>

<section class="panel" aria-label="Dice">
  <header>
    <h2 class="eyebrow">Dice</h2>
    <button
      class="button quiet small"
      aria-pressed={secret}
      title="Keep these rolls from the players"
      onclick={() => (secret = !secret)}
    >
      <EyeOff />Secret
    </button>
    <button
      class="button quiet small"
      aria-pressed={session.live.state.settings.realDice}
      title={tooltip(ACTIONS.realDice)}
      onclick={ACTIONS.realDice.run}
    >
      <Hand />Real dice
    </button>
    <Menu label="Roll history" items={menu} small />
  </header>
  <div class="stack">
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if reading?.ok}
      <TrayOdds dice={reading.value.dice} />
      {#if hand.some(({ label }) => label)}<Dice dice={hand} size="1.8rem" most={6} />{/if}
      <div class="row">
        <p class="help grow">{reading.value.inWords}</p>
        <Popover label="Save this roll" class="button quiet small">
          {#snippet trigger()}<Star />Save{/snippet}
          {#snippet children(close)}
            <OneField
              label="A name for {dice}"
              placeholder="Wandering monster"
              submit="Save"
              onsubmit={(name) => session.run({ type: 'saveRoll', name, dice })}
              ondone={close}
            />
          {/snippet}
        </Popover>
      </div>
    {:else if reading}
      <p class="help">{reading.reason}</p>
    {:else if saved.length > 0}
      <div class="row wrap scroll saved" data-repeats>
        {#each saved as [id, { name, dice }] (id)}
          <button class="chip" onclick={() => rollSaved(name, dice)}>
            <span class="clip">{name}</span><small class="clip">{dice}</small>
          </button>
        {/each}
      </div>
    {/if}
    <div class="row sizes" data-repeats>
      {#each SIZES as sides (sides)}<button aria-label="Add a d{sides}" onclick={() => addDie(sides)}>
          <Die {sides} size="min(2.3rem, 3.1vw)" />
        </button>{/each}
    </div>
    <form class="row" onsubmit={roll}>
      <input
        bind:this={input}
        aria-label="Dice to roll"
        value={dice}
        placeholder={workspace.rollHistory.value[0] ?? 'd20'}
        autocomplete="off"
        oninput={(event) => setDice(event.currentTarget.value)}
      />
      <button class="button">Roll</button>
      {#if tables.length + pages.length > 0}<button
          type="button"
          class="button"
          aria-haspopup="menu"
          onclick={offerTables}
        >
          Table…
        </button>{/if}
    </form>
  </div>
</section>

<style>
  section {
    flex: none;
    anchor-name: --dice-tray;
  }
  .stack {
    gap: 0.45rem;
    padding: 0 0.7rem 0.6rem;
  }
  .sizes {
    justify-content: space-between;
    gap: 0;
  }
  .sizes button {
    border-radius: var(--radius);
    transition: scale var(--quick);
  }
  .sizes button:hover {
    scale: 1.12;
  }
  .saved {
    max-height: 4.2rem;
  }
  .help {
    max-height: 4em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
